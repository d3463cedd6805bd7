/** Tells the `living-rules` server which BASE_PATH this site was built for. */
export const GET = (): Response => new Response(import.meta.env.BASE_URL);
