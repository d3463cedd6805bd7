/** A finger, as opposed to Playwright's careful mouse. */
import {
  bar,
  button,
  expect,
  expectHeroes,
  pad,
  READY_MADE,
  spin,
  storedText,
  storeTable,
  tap,
  test,
  throwDice,
  widget,
} from './site.ts';

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const [mirra] = READY_MADE;

/** The touches carry their own times, so a busy machine does not pull them apart. */
async function doubleTap(control) {
  await control.scrollIntoViewIfNeeded();
  const page = control.page();
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [type, after] of [
    ['touchStart', 0],
    ['touchEnd', 0.03],
    ['touchStart', 0.12],
    ['touchEnd', 0.15],
  ]) {
    const touchPoints = type === 'touchStart' ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    await page.waitForTimeout(40);
  }
  await page.waitForTimeout(300);
}

test('a double tap is one roll and one pick, while steppers and the pad repeat', async ({ page }) => {
  await storeTable(page, 'pbta', { heroes: [mirra] });
  await page.goto('/pbta/#roll');
  const move = widget(page, 'move');
  await button(move, /в лист:/).waitFor();
  await doubleTap(button(move, 'Больше'));
  await expect(spin(move, 'Модификатор')).toHaveValue('2');
  await doubleTap(button(move, /^Бросить/));
  expect(JSON.parse(await storedText(page, 'pbta')).log).toHaveLength(1);

  await page.goto('/pbta/harm/#resolver');
  await page.getByLabel('Может убить').check();
  await doubleTap(button(pad(page), '1'));
  await expect(page.locator('[data-dice]')).toHaveAttribute('data-dice', '1,1');
  await doubleTap(button(page, 'Кровотечение'));
  await expectHeroes(page, [{ wounds: [{ id: 'bleeding' }] }]);
  await button(bar(page), /^Отменить/).dblclick();
  await expectHeroes(page, [{ wounds: [], hit: { roll: { dice: [1, 1] } } }]);
});

test('a double tap spends one шанс', async ({ page }) => {
  await storeTable(page, 'pbta', { heroes: [mirra] });
  await page.goto('/pbta/moves/');
  await throwDice(page.locator('#defend'), 6, 6);
  await doubleTap(button(page, 'Принять на себя'));
  await expectHeroes(page, [{ holds: 1 }]);
});

test("a tap on a menu's backdrop only closes the menu", async ({ page }) => {
  await page.goto('/pbta/moves/#volley');
  const { x, y } = await page.locator('#volley [data-roll]').first().boundingBox();
  await tap(page, 'Разделы');
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator('#contents')).toBeHidden();
  await expect(page.locator('[data-tray], [aria-busy]')).toHaveCount(0);
  await page.waitForTimeout(400);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(pad(page)).toBeVisible();
});
