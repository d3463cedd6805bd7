// Builds what the package ships. npm runs `prepare` for `npm pack` and for an install from git, and
// also for a plain install in a checkout, which needs no build.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command = '', INIT_CWD: calledFrom = '.' } = process.env;
const inCheckout = !['pack', 'publish'].includes(command) && realpathSync(calledFrom) === realpathSync('.');

for (const args of inCheckout
  ? []
  : [
      ['astro', 'build'],
      ['vite', 'build', '-c', 'vite.lib.config.ts'],
      ['tsc', '-p', 'tsconfig.lib.json'],
    ]) {
  // Standard output is left to npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ['scripts/run.mjs', ...args], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
