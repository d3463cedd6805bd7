import { defineConfig } from 'vitest/config';
import { catalogue } from './integrations/catalogue.ts';

export default defineConfig({
  plugins: [catalogue()],
  test: { include: ['test/unit/**/*.test.ts'], setupFiles: ['test/unit/seed.ts'], testTimeout: 60_000 },
});
