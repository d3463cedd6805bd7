/** Writes the service worker that keeps a whole copy of the site. Runs after the search index. */
import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { generateSW } from 'workbox-build';

export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const { warnings } = await generateSW({
          globDirectory: fileURLToPath(dir),
          globPatterns: ['**/*'],
          // Only other sites, bots and the installer ask for these, and search shows its own passages.
          globIgnores: [
            'preview.png',
            'icon-*.png',
            'sitemap*.xml',
            'data/*',
            'sw-*.js',
            'pagefind/fragment/*',
          ],
          swDest: fileURLToPath(new URL('sw.js', dir)),
          dontCacheBustURLsMatching: /^_astro\/|^search\/\w+\/|\.pf_/,
          // Covers `?q=`, `?skill=` and the `?ts=` that Pagefind adds.
          ignoreURLParametersMatching: [/./],
          importScripts: ['sw-previous.js'],
          runtimeCaching: [
            {
              urlPattern: ({ request }) => request.mode === 'navigate',
              handler: 'NetworkOnly',
              options: { precacheFallback: { fallbackURL: '404.html' } },
            },
            {
              urlPattern: /\/_astro\/|\/search\/\w+\/|\.pf_/,
              handler: 'CacheFirst',
              options: { cacheName: 'living-rules-previous' },
            },
          ],
          cacheId: 'living-rules',
          clientsClaim: true,
          inlineWorkboxRuntime: true,
          sourcemap: false,
          mode: 'production',
        });
        if (warnings.length > 0) throw new Error(`The offline copy is incomplete: ${warnings.join('; ')}`);
      },
    },
  };
}
