#!/usr/bin/env node
// Serves the built site. Plain JavaScript, so that it runs on any Node that npm does.
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { createSiteServer, siteBase } from './site-server.js';

const DEFAULT_PORT = 4321;
const USAGE = `Usage: living-rules [--port N] [--host]

  --port N  the port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
  --host    also answer other devices on this network, such as phones on the table's Wi-Fi,
            and print a QR code for them`;

/** @type {(message: string, code?: number) => never} */
const stop = (message, code = 1) => {
  console.error(message);
  process.exit(code);
};

/** @returns {{ port: string, host?: boolean, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: String(DEFAULT_PORT) },
        host: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n\n${USAGE}`, 2);
  }
}

const { port, host, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  stop(`--port takes a whole number from 0 to 65535, not "${port}".`, 2);

const folder = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(join(folder, 'index.html'))) stop('The site is not built: run "npm run build" first.');

const server = createSiteServer(folder);
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) =>
  stop(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is already in use: choose another with --port N.`
      : `Cannot listen on port ${port}: ${error.message}`,
  ),
);
server.listen(Number(port), host ? '0.0.0.0' : '127.0.0.1', () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
  const outer = Object.values(networkInterfaces()).flatMap(
    (list) => list?.filter((one) => one.family === 'IPv4' && !one.internal) ?? [],
  );
  for (const address of ['127.0.0.1', ...(host ? outer.map((one) => one.address) : [])]) {
    const url = `http://${address}:${bound}${siteBase(folder)}`;
    console.log(`«Живые правила»: ${url}`);
    // With no network to speak of, loopback is the only address there is.
    if (host && (address !== '127.0.0.1' || outer.length === 0))
      console.log(renderUnicodeCompact(url, { border: 2 }));
  }
});
