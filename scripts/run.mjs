// Runs a command on a Node that Astro accepts, with the packages installed: run.mjs COMMAND [ARG…]
// Plain JavaScript with no imports from packages, because it runs before either is there.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '22.23.4';
const root = dirname(dirname(fileURLToPath(import.meta.url)));
const localNode = join(root, '.node');
const windows = process.platform === 'win32';

/** @type {(command: string, args: string[]) => boolean} */
const succeeds = (command, args) =>
  spawnSync(command, windows ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    stdio: 'inherit',
    shell: windows,
  }).status === 0;

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message);
  process.exit(1);
};

/** @type {(folder: string) => void} */
const putOnPath = (folder) => {
  process.env.PATH = folder + delimiter + process.env.PATH;
};

/** @returns {string | undefined} */
function findLocalNode() {
  return [join(localNode, 'bin'), localNode, join(localNode, 'node_modules', 'node', 'bin')].find(
    (folder) => spawnSync(join(folder, 'node'), ['--version']).status === 0,
  );
}

/** @returns {string} */
function installLocalNode() {
  console.error(`Node ${process.versions.node} is older than ${OLDEST_NODE}: putting Node 24 in .node/`);
  /** @type {[string, string[]][]} */
  const installers = [
    [
      'micromamba',
      ['create', '-qy', '-p', localNode, '--override-channels', '-c', 'conda-forge', 'nodejs=24'],
    ],
    ['npm', ['install', '--no-save', '--ignore-scripts=false', '--prefix', localNode, 'node@24']],
  ];
  for (const [command, args] of installers) {
    rmSync(localNode, { recursive: true, force: true });
    const folder = succeeds(command, args) && findLocalNode();
    if (folder) return folder;
  }
  return stop(
    `Could not get Node 24 through micromamba or npm: install Node ${OLDEST_NODE} or newer and try again.`,
  );
}

function installPackages() {
  const stamp = join(root, 'node_modules', '.lockfile-hash');
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // No package needs its install script, and our own `prepare` would call this file again.
  if (!succeeds('npm', ['ci', '--include=dev', '--ignore-scripts', '--dry-run=false', '--global=false'])) {
    stop('Could not install the packages: see the npm error above.');
  }
  writeFileSync(stamp, wanted);
}

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  putOnPath(findLocalNode() ?? installLocalNode());
}
installPackages();
putOnPath(join(root, 'node_modules', '.bin'));
process.env.ASTRO_TELEMETRY_DISABLED = '1';

const [command = 'node', ...args] = process.argv.slice(2);
const child = spawn(command, args, { cwd: root, stdio: 'inherit', shell: windows });
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
  process.on(signal, () => child.kill(signal));
child.on('error', (error) => stop(`Could not run ${command}: ${error.message}`));
child.on('exit', (code) => process.exit(code ?? 1));
