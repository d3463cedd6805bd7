import { readFileSync } from 'node:fs';
import {
  bar,
  button,
  expect,
  expectHeroes,
  READY_MADE,
  storedHeroes,
  storedText,
  storeTable,
  storeText,
  tap,
  test,
  throwDice,
  widget,
} from './site.ts';

const [mirra, borg] = READY_MADE;
const fixture = (name) => readFileSync(`test/fixtures/v1/${name}`, 'utf8');

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

const upload = (page, buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'heroes.json', mimeType: 'application/json', buffer: Buffer.from(buffer) });

test('a reload in the middle of a harm cascade resumes it', async ({ page }) => {
  await storeTable(page, 'pbta', { heroes: [mirra] });
  await page.goto('/pbta/harm/');
  await page.getByLabel('Может убить').check();
  await throwDice(widget(page, 'harm'), 3, 4);
  await tap(page, 'Слепота');
  for (const path of ['/pbta/gm/', '/pbta/harm/#resolver', '/pbta/heroes/']) {
    await page.goto(path);
    await expect(widget(page, 'harm').locator('.prompt')).toHaveText('Мастер выбери герою боль');
  }
  await tap(page, 'Западня');
  await tap(page, 'Хватит одной');
  await expectHeroes(page, [{ pains: ['cornered'], wounds: [{ id: 'blinded' }], hit: { owed: [] } }]);
});

test('a page that is open when the first hero is made gets that hero', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/pbta/#roll');
  await page.goto('/pbta/heroes/');
  await tap(page, 'Мирра');
  await expect(bar(other)).toContainText('Мирра');
  await expect(button(widget(other, 'move'), /^Бросить/)).toContainText('на пробу: Мирра');
});

test('a page that missed a change catches up when Back restores it', async ({ page }) => {
  await storeTable(page, 'pbta', { heroes: [mirra] });
  await page.goto('/pbta/');
  await expect(bar(page)).toContainText('опыт 0/5');
  // A page in the back-forward cache gets no storage events, and neither does one that writes itself.
  await page.evaluate(() => {
    localStorage['living-rules:pbta'] = localStorage['living-rules:pbta'].replace('"xp":0', '"xp":3');
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  await expect(bar(page)).toContainText('опыт 3/5');
  await page.goto('/pbta/moves/');
  await throwDice(page.locator('#parley'), 1, 1);
  await page.goBack();
  await expect(bar(page)).toContainText('опыт 4/5');
});

test('an unreadable save is kept aside whole and offered as a download', async ({ page }) => {
  const broken = fixture('pbta-save.json').slice(0, 500);
  await storeText(page, 'pbta', broken);
  await page.goto('/pbta/heroes/');
  await tap(page, 'Борг');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('не удалось прочитать');
  expect(await downloaded(page, 'Скачать отложенное')).toBe(broken);
  await expectHeroes(page, [{ name: 'Борг' }]);
});

test('a save from a newer version is left untouched', async ({ page }) => {
  const newer = JSON.stringify({ ...JSON.parse(fixture('pbta-save.json')), version: 99 });
  await storeText(page, 'pbta', newer);
  await page.goto('/pbta/heroes/');
  await tap(page, 'Борг');
  await expect(page.getByRole('alert')).toContainText('более новой версией');
  await expect(page.getByRole('heading', { name: 'Борг' })).toBeVisible();
  expect(await storedText(page, 'pbta')).toBe(newer);
});

const BROKEN_STORAGE = {
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
  forbidden: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${kind} storage raises an alert, and play goes on in memory`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('/pbta/heroes/');
    await tap(page, 'Мирра');
    await tap(page, 'Воровство');
    if (kind === 'forbidden') await tap(page, 'Ввести кубики');
    await throwDice(widget(page, 'move'), 1, 1);
    await expect(page.getByRole('alert')).toContainText('не даёт сохранять');
    expect(JSON.parse(await downloaded(page, 'Скачать героев')).table.heroes).toMatchObject([
      { name: 'Мирра', xp: 1 },
    ]);
  });
}

test('making a hero asks for persistent storage', async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.asked = true)));
  await page.goto('/d20/heroes/');
  await tap(page, 'Новый герой');
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await expect(page.getByText('он может их стереть')).toBeVisible();
});

test('a backup re-saved as UTF-16 restores the heroes, and replaces none unasked', async ({ page }) => {
  await storeTable(page, 'pbta', { heroes: [mirra, borg] });
  await page.goto('/pbta/heroes/');
  const backup = await downloaded(page, 'Скачать копию');
  await storeTable(page, 'pbta', { heroes: [{ ...mirra, xp: 4 }] });
  await page.goto('/pbta/heroes/');
  await upload(page, Buffer.from(`\uFEFF${backup.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Мирра.*уже есть/, /Борг/]);
  await page.keyboard.press('Enter');
  await expectHeroes(page, [{ xp: 4 }]);
  await tap(page, 'Добавить как копию');
  await expectHeroes(page, [{ id: 'mirra', xp: 4 }, { name: 'Мирра (копия)', xp: 0 }, borg]);
});

test('a file decodes by its byte-order mark, and one that does not decode is refused by that cause', async ({
  page,
}) => {
  const file = fixture('pbta-file.json');
  const windows1251 = [...file].map((letter) => letter.charCodeAt(0) - (/[А-я]/.test(letter) ? 0x350 : 0));
  await page.goto('/pbta/heroes/');
  for (const [bytes, says] of [
    [`\uFEFF${file}`, 'Мирра'],
    [Buffer.from(`\uFEFF${file}`, 'utf16le').swap16(), 'Мирра'],
    [file.replace('Мирра', 'Мирра \uFFFD'), 'Мирра \uFFFD'],
    [windows1251, 'не та кодировка'],
    [Buffer.from(file, 'utf16le'), 'не та кодировка'],
  ]) {
    await upload(page, bytes);
    await expect(page.getByRole('dialog')).toContainText(says);
    await page.keyboard.press('Escape');
  }
});

test('a link hands a hero to the GM, and a newer one offers an update', async ({
  page,
  browser,
  baseURL,
}) => {
  const gm = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  const link = async () => {
    await tap(page, 'Поделиться ссылкой');
    return page.getByLabel('В ней весь лист').inputValue();
  };
  await page.goto('/pbta/heroes/');
  await tap(page, 'Мирра');
  await gm.goto(await link());
  await tap(gm.getByRole('dialog'), 'Добавить');
  await page.getByLabel('Имя').fill('Мирра Седая');
  await gm.goto('/pbta/gm/');
  await gm.getByLabel('Ссылка на героя').fill(`Держи: ${await link()}.`);
  await tap(gm, 'Открыть');
  await expect(gm.getByRole('dialog')).toContainText('Присланный лист новее');
  await tap(gm, 'Обновить лист');
  await expectHeroes(gm, await storedHeroes(page));
  await gm.context().close();
});

test('what cannot be imported is refused by its cause', async ({ page }) => {
  await storeTable(page, 'pbta', { heroes: [mirra] });
  await page.goto(`/pbta/heroes/${fixture('pbta-link.txt').slice(0, -20)}`);
  const refused = async (cause) => {
    await expect(page.getByRole('alert')).toContainText(cause);
    await tap(page, 'Понятно');
  };
  await refused('Ссылка обрезана');
  const crowd = JSON.stringify({
    ...JSON.parse(fixture('pbta-file.json')),
    table: { heroes: Array(201).fill(mirra) },
  });
  for (const [file, cause] of [
    [fixture('d20-file.json'), 'другой игры'],
    ['{"name":"x"}', 'чужой JSON'],
    [' '.repeat(1_100_000), 'больше 1 МБ'],
    [crowd, 'больше 200 героев'],
  ]) {
    await upload(page, file);
    await refused(cause);
  }
  expect(await storedHeroes(page)).toEqual([mirra]);
});
