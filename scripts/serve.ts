import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createSiteServer } from '../bin/site-server.js';

export interface Served {
  origin: string;
  port: number;
  server: Server;
  stop(): Promise<void>;
}

/** Serves a built site on loopback, for tests and scripts. */
export async function serve(folder: string, wantedPort = 0): Promise<Served> {
  const server = createSiteServer(folder).listen(wantedPort, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    server,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
