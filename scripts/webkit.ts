/** Runs the WebKit tests, and installs WebKit where it can. Where it cannot, says what is left out, and passes. */
import { spawnSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { aptInstall, canAptInstall, onPath } from './system.ts';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'];

const findBrowser = (): string | undefined =>
  onPath(['WebKitWebDriver']) && onPath(['xvfb-run'])
    ? globSync('/usr/{lib/*,libexec}/webkit*/MiniBrowser').find(existsSync)
    : undefined;

if (!findBrowser() && canAptInstall()) {
  try {
    aptInstall(PACKAGES);
  } catch {
    console.error('Could not install WebKit.');
  }
}

const binary = findBrowser();
if (binary) {
  const { status } = spawnSync('xvfb-run', ['-a', process.execPath, '--test', 'test/webkit/site.test.ts'], {
    stdio: 'inherit',
    env: { ...process.env, MINI_BROWSER: binary },
  });
  process.exitCode = status ?? 1;
} else {
  console.log(
    `Left out: the WebKit tests (roll, search, make a hero, share, import, offline). They need Linux with ${PACKAGES.join(', ')}.`,
  );
}
