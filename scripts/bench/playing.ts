import type { Browser, Locator, Page } from '@playwright/test';
import { readBook } from '../../src/book/read.ts';
import { saveKey } from '../../src/state/keys.ts';
import { sealed } from '../../src/state/saved/envelope.ts';
import { emptySave } from '../../src/state/saved/save.ts';
import { weighPage } from '../weigh.ts';
import { repeat, report, timeTaps, withPhone } from './phone.ts';

const TAP_LIMIT = 100;
const READY_MADE = readBook().readyMade.pbta;

const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name }).first();

const TAPS: [what: string, path: string, within: string, name: string | RegExp][] = [
  ['Move roll', '/pbta/moves/', '#volley', /^Бросить/],
  ['Harm roll', '/pbta/harm/', '[data-widget=harm]', /^Бросить/],
  ['Skill check', '/d20/checks/', '[data-widget=check]', /^Бросить/],
  ['Clash chip', '/d20/combat/', '[data-widget=clash]', 'Засада'],
  ['Explorable: 36 rolls', '/pbta/', '[data-explorable]', 'Больше'],
  ['Explorable: armour', '/pbta/harm/', '[data-explorable=harm-chances]', 'Больше'],
  ['Explorable: pain slots', '/pbta/harm/', '[data-explorable=pain-slots]', /./],
  ['Explorable: bond and XP', '/pbta/bonds/', '[data-explorable]', /./],
  ['Explorable: duel', '/d20/combat/', '[data-explorable]', /./],
  ['Theme switch', '/pbta/moves/', 'header', 'Тёмная тема'],
];

export async function benchTaps(browser: Browser, origin: string): Promise<void> {
  await withPhone(browser, origin, false, async ({ page }) => {
    for (const [what, path, within, name] of TAPS) {
      await page.goto(path);
      await page.locator(within).first().scrollIntoViewIfNeeded();
      report(
        what,
        await timeTaps(button(page.locator(within), name), name === 'Больше' ? 3 : 9),
        'ms',
        TAP_LIMIT,
      );
    }
    await page.goto('/d20/checks/');
    await page.locator('[data-explorable]').scrollIntoViewIfNeeded();
    const slider = page.getByRole('slider');
    await slider.evaluate((input: HTMLInputElement) =>
      input.addEventListener('click', () => {
        input.stepUp();
        input.dispatchEvent(new Event('input'));
      }),
    );
    report('Explorable: skill curve', await timeTaps(slider), 'ms', TAP_LIMIT);
  });
}

/** Rolls the first move as fast as the page draws it. */
const rollMany = (page: Page, times: number): Promise<void> =>
  page.evaluate(async (count) => {
    for (let roll = 0; roll < count; roll += 1) {
      document.querySelector<HTMLElement>('.roll')?.click();
      await new Promise((done) => setTimeout(done));
    }
  }, times);

export async function benchHeroes(browser: Browser, origin: string): Promise<void> {
  const heroes = Array.from({ length: 50 }, (_, index) => ({
    ...READY_MADE[index % READY_MADE.length],
    id: `hero-${index}`,
  }));
  await withPhone(browser, origin, false, async ({ page, devtools }) => {
    const heap = async (): Promise<number> => {
      await page.waitForTimeout(500);
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
    };
    await page.goto('/about/');
    await page.evaluate(
      ([key = '', text = '']) => localStorage.setItem(key, text),
      [saveKey('pbta'), JSON.stringify(sealed('pbta', emptySave({ heroes })))],
    );

    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    // Every roller of the page is live, and redrawn by each roll.
    await weighPage(page, '/pbta/moves/');
    // The first thousands fill the log and let the JIT compiler finish.
    const heaps = await repeat(4, async () => {
      await rollMany(page, 1000);

      return heap();
    });
    console.log(`Heap after each 1,000 rolls, KB: ${heaps.map(Math.round).join(', ')}`);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

    report(
      '50 heroes, full log: roll on the moves page',
      await timeTaps(button(page, /^Бросить/)),
      'ms',
      TAP_LIMIT,
    );
    await page.goto('/pbta/heroes/');
    report('50 heroes, full log: edit a sheet', await timeTaps(button(page, 'Меньше')), 'ms', TAP_LIMIT);
    report('50 heroes, full log: undo', await timeTaps(button(page, /^Отменить/)), 'ms', TAP_LIMIT);
    await page.goto('/pbta/gm/');
    await button(page, 'Стоять на страже').click();
    report(
      "50 heroes, full log: roll on the GM's screen",
      await timeTaps(button(page, /^Бросить/)),
      'ms',
      TAP_LIMIT,
    );
    report(
      '50 heroes, full log: storage, as UTF-16',
      [await page.evaluate(() => (Object.values(localStorage).join('').length * 2) / 1000)],
      'KB',
      1000,
    );
  });
}

export async function benchFight(browser: Browser, origin: string): Promise<void> {
  await withPhone(browser, origin, false, async ({ page }) => {
    await page.goto('/d20/gm/');
    for (const side of ['Добавить врагов', 'На сторону героев']) {
      await page.getByLabel('Сколько').fill('20');
      await button(page, side).click();
    }
    await button(page, /^Герои$/).click();
    report(
      '20 against 20: attack and forecast',
      await timeTaps(button(page, /^Применить/), 25),
      'ms',
      TAP_LIMIT,
    );
  });
}
