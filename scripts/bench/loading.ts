import type { Browser } from '@playwright/test';
import { repeat, report, withPhone } from './phone.ts';

const RUNS = 5;

export async function benchPaint(browser: Browser, origin: string): Promise<void> {
  const runs = await repeat(RUNS, () =>
    withPhone(browser, origin, true, async ({ page }) => {
      await page.goto('/pbta/moves/');
      await page.waitForTimeout(2500);
      return page.evaluate(() => {
        const past = (type: string): (PerformanceEntry & { value?: number })[] => {
          const observer = new PerformanceObserver(() => undefined);
          observer.observe({ type, buffered: true });
          return observer.takeRecords();
        };
        return {
          paint: past('largest-contentful-paint').at(-1)?.startTime ?? NaN,
          shift: past('layout-shift').reduce((total, { value = 0 }) => total + value, 0),
        };
      });
    }),
  );
  report(
    'Moves page: largest paint',
    runs.map(({ paint }) => paint),
    'ms',
    600,
  );
  report(
    'Moves page: layout shift',
    runs.map(({ shift }) => shift),
    '',
    0.02,
  );
}

const LATER_QUERIES = ['сколько опыта нужно на уровень', 'изучить реальнсоть', 'ds;bdfybt'];

export async function benchSearch(browser: Browser, origin: string, label: string): Promise<void> {
  const runs = await repeat(RUNS, (round) =>
    withPhone(browser, origin, true, async ({ page }) => {
      await page.goto('/pbta/moves/');
      await page.waitForTimeout(3000);
      const box = await page.locator('#open-search').boundingBox();
      const start = performance.now();
      await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
      await page.keyboard.type('залп');
      await page.waitForFunction(() =>
        document.querySelector('.hits[aria-busy=false] a')?.getAttribute('href')?.includes('#volley'),
      );
      const first = performance.now() - start;

      const keys = await page.evaluate(
        async (query) => {
          const input = document.querySelector('dialog input') as HTMLInputElement;
          const times: number[] = [];
          for (let length = 1; length <= query.length; length += 1) {
            await new Promise((done) => setTimeout(done, 250));
            const pressed = performance.now();
            input.value = query.slice(0, length);
            input.dispatchEvent(new Event('input'));
            do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            while (document.querySelector('.hits[aria-busy=true]'));
            times.push(performance.now() - pressed);
          }
          return times;
        },
        LATER_QUERIES[round % LATER_QUERIES.length] ?? '',
      );
      return { first, keys };
    }),
  );
  report(
    `${label}: tap, «залп», hit`,
    runs.map(({ first }) => first),
    'ms',
    650,
  );
  report(
    `${label}: each later key`,
    runs.flatMap(({ keys }) => keys),
    'ms',
    50,
  );
}
