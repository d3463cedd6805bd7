import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * The BASE_PATH that a site was built with.
 * @type {(folder: string) => string}
 */
export const siteBase = (folder) => readFileSync(join(folder, 'base-path.txt'), 'utf8');

/**
 * Serves a built site as a static host would: compressed, under its base, with its own 404 page.
 * @type {(folder: string) => import('node:http').Server}
 */
export function createSiteServer(folder) {
  const base = siteBase(folder);
  const compress = compression();
  const files = sirv(folder, {
    // Looks at the disk on each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const notFoundPage = readFileSync(join(folder, '404.html'));

  /** @type {import('node:http').RequestListener} */
  const answer = (request, response) => {
    const { url = '/' } = request;
    const notFound = () =>
      void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    if (!url.startsWith(base))
      return `${url}/` === base || url === '/'
        ? void response.writeHead(302, { Location: base }).end()
        : notFound();
    request.url = url.slice(base.length - 1);
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url) ?? [];
    if (/^(\/[\w-]+)+$/.test(path) && existsSync(join(folder, path, 'index.html')))
      return void response.writeHead(301, { Location: `${base}${path.slice(1)}/${query}` }).end();
    // The site has no media, and a server may always answer with the whole file.
    delete request.headers.range;
    compress(request, response, () => files(request, response, notFound));
  };

  return createServer((request, response) => {
    try {
      answer(request, response);
    } catch {
      if (!response.headersSent) response.writeHead(400);
      response.end();
    }
  });
}
