import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 360, height: 740 },
    locale: 'ru-RU',
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
