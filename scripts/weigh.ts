/** Byte counts, shared by the budget tests and the benchmark. Sizes are gzip level 6; 1 KB is 1,000 bytes. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

const fileOf = (path: string): Buffer =>
  readFileSync(join('dist', path.endsWith('/') ? `${path}index.html` : path));

export const gzipped = (paths: Iterable<string>): number =>
  [...paths].reduce((total, path) => total + gzipSync(fileOf(path)).length, 0);

/** The paths that a page asks for from now on. */
export function watchRequests(page: Page): Set<string> {
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  return paths;
}

/** The moves page with every roller live and search warmed, Pagefind's files and the fonts apart. */
export async function weighMovesPage(page: Page, origin: string): Promise<number> {
  const paths = watchRequests(page);
  const warmed = page.waitForResponse(/pf_index/);
  await page.goto(`${origin}/pbta/moves/`);
  await warmed;
  await page.waitForFunction(() => !document.querySelector('.tool:disabled, .pending'));
  return gzipped([...paths].filter((path) => !/^\/pagefind\/|\.woff2$/.test(path)));
}

/** Every file that the service worker keeps, and the worker itself. */
export function offlineFiles(): string[] {
  const listed = [
    ...fileOf('sw.js')
      .toString()
      .matchAll(/url:"([^"]+)"/g),
  ].map(([, path]) => `/${path}`);
  return [...listed, '/sw.js', '/sw-previous.js'];
}

export const rawSize = (paths: readonly string[]): number =>
  paths.reduce((total, path) => total + fileOf(path).length, 0);
