import licence from '@fontsource/literata/LICENSE?raw';

/** The Open Font License asks to travel with the font. */
export const GET = (): Response => new Response(licence);
