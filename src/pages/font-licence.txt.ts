import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const LICENCE = createRequire(import.meta.url).resolve('@expo-google-fonts/literata/LICENSE_FONT');

/** The Open Font License asks to travel with the font. */
export const GET = (): Response => new Response(readFileSync(LICENCE, 'utf8'));
