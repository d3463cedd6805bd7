import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';

export function nearDirective(): AstroIntegration {
  const entrypoint = fileURLToPath(new URL('../src/loading/near.ts', import.meta.url));
  return {
    name: 'near',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) => addClientDirective({ name: 'near', entrypoint }),
    },
  };
}
