import 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    /** See loading/near.ts. */
    'client:near'?: string;
  }
}
