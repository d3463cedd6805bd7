import { button, expect, READY_MADE, storedText, storeTable, tap, test, throwDice } from './site.ts';

for (const [index, game] of ['pbta', 'd20'].entries()) {
  test(`the ${game} scene is played from the home page to its end, and touches no stored hero`, async ({
    page,
  }) => {
    await storeTable(page, 'pbta', { heroes: READY_MADE });
    const before = await storedText(page, 'pbta');
    await page.goto('/');
    await page.getByRole('link', { name: 'Сыграть первую сцену' }).nth(index).click();
    const end = page.getByRole('link', { name: 'Создать своего героя' });
    await page.locator('.scene:not([data-waiting])').waitFor();
    const onward = page
      .locator('.scene')
      .locator('button.primary, .picking [aria-disabled=false], .answers button');
    for (let taps = 0; taps < 60 && !(await end.isVisible()); taps += 1) await onward.first().click();
    await expect(end).toHaveAttribute('href', `/${game}/heroes/`);
    await expect(page.locator('.scene').getByRole('link', { name: 'Шпаргалка' })).toHaveAttribute(
      'href',
      `/${game}/cheatsheet/`,
    );
    expect([await storedText(page, 'pbta'), await storedText(page, 'd20')]).toEqual([before, null]);
  });
}

test('a miss shows on the sheet; the reader can ask "what if", reload and step back', async ({ page }) => {
  await page.goto('/pbta/learn/');
  await tap(page, 'Дальше');
  await throwDice(page, 1, 1);
  const xp = page.getByRole('img', { name: /^Опыт/ });
  await expect(xp).toHaveAccessibleName('Опыт: 1 из 5');
  await expect(xp).toBeInViewport();
  await tap(page, 'частичный успех');
  await page.reload();
  await expect(page.getByText('кубики подставлены')).toBeVisible();
  await expect(xp).toHaveAccessibleName('Опыт: 0 из 5');
  await tap(page, 'твой бросок');
  await expect(page.locator('[data-dice]')).toHaveAttribute('data-dice', '1,1');
  await tap(page, 'Шаг назад');
  await expect(button(page, /^Бросить/)).toBeVisible();
});

const taps = (name, times) => async (figure) => {
  for (let count = 0; count < times; count += 1) await tap(figure, name);
};

for (const [name, path, poke, says] of [
  ['roll-grid', '/pbta/', taps('Больше', 1), /26 из 36/],
  ['harm-chances', '/pbta/harm/', taps('Больше', 3), /41,7%/],
  ['pain-slots', '/pbta/harm/', taps(/Ещё боль|взамен/, 12), /Три раны\s— кома/],
  ['bond', '/pbta/bonds/', taps('Укрепить', 3), /упала до \+1\. Опыта 1 из 5/],
  ['level', '/pbta/experience/', taps('Провалить', 5), /Опыта 0 из 5, уровень 2-й/],
  ['skill-curve', '/d20/checks/', (figure) => figure.getByRole('slider').fill('16'), /25%.*43,8%/],
  ['duel', '/d20/combat/', taps('Бьёт', 9), /Кто начал, тот и\sпобедил/],
]) {
  test(`the ${name} explorable answers`, async ({ page }) => {
    await page.goto(path);
    const figure = page.locator(`[data-explorable=${name}]`);
    await figure.scrollIntoViewIfNeeded();
    await figure.locator('[data-waiting]').waitFor({ state: 'detached' });
    await poke(figure);
    await expect(figure.getByRole('status')).toHaveText(says);
  });
}

test('a term opens in place by tap, hover and keyboard, in the sense of its game', async ({ page }) => {
  const definition = page.locator('.definition:popover-open');
  await page.goto('/pbta/experience/');
  const level = page.locator('main a[href$="#pbta-level"]').first();
  await level.hover();
  await expect(definition).toContainText(/Уровень.*опыт/);
  await page.mouse.move(0, 0);
  await expect(definition).toHaveCount(0);
  await level.press('Enter');
  await expect(definition).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(level).toBeFocused();
  await page.goto('/d20/combat/');
  await page.locator('main a[href$="#d20-level"]').first().click();
  await expect(definition).toContainText(/Уровень.*очк/);
  await expect(definition).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL('/d20/combat/');
});
