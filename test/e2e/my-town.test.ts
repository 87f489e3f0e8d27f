import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { webpOf } from '../support/town';
import { button, expect, expectAccessible, QUICK, test } from './support/app';
import { ask, chooseInDialogs } from './support/saves';

/** An EXIF block which says that the camera was held upright: the left of the stored picture is its top. */
const UPRIGHT = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

/** 4,000 by 3,000 pixels, red on the left and blue on the right. */
async function photo(page, type) {
  const url = await page.evaluate((format) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const context = canvas.getContext('2d');
    for (const [half, colour] of ['red', 'blue'].entries()) {
      context.fillStyle = colour;
      context.fillRect(half * 2000, 0, 2000, 3000);
    }
    return canvas.toDataURL(`image/${format}`);
  }, type);
  return Buffer.from(url.split(',')[1], 'base64');
}

function sizeAndTop(image) {
  const context = new OffscreenCanvas(image.naturalWidth, 1).getContext('2d');
  context.drawImage(image, 0, 0);
  const [red, , blue] = context.getImageData(image.naturalWidth - 1, 0, 1, 1).data;
  return [image.naturalWidth, image.naturalHeight, red > blue ? 'red' : 'blue'];
}

test('a town gets its own name, money, streets and pictures, which travel with its game', async ({
  launch,
}) => {
  const { app, page, folder } = await launch();
  const type = async (name, text) => {
    await page.getByRole('textbox', { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const choose = (name, bytes) => {
    writeFileSync(path.join(folder, name), bytes);
    return page.locator('.picture-field input').setInputFiles(path.join(folder, name));
  };
  await button(page, 'Boards').click();
  await button(page, 'Edit a copy').first().click();
  // At once, with no blank window between the two screens.
  expect(await page.locator('.editor').isVisible()).toBe(true);
  await type('Price', '220');
  await button(page, 'Suggest rents').click();
  await expect(page.getByRole('textbox', { name: 'Hotel' })).toHaveValue('1100');
  for (const format of ['png', 'webp']) {
    await choose(`street.${format}`, await photo(page, format));
    expect(await page.getByRole('img', { name: 'Picture' }).evaluate(sizeAndTop)).toEqual([384, 288, 'blue']);
    if (format === 'png') await button(page, 'Remove the picture').click();
  }

  await page.getByRole('radio', { name: 'Board' }).check();
  await type('Board name', 'Lillehammer');
  await type('Currency', 'kr');
  await page.getByRole('combobox', { name: 'Side of the sign' }).selectOption('after');
  await type('Salary', '150 kr');
  await button(page, 'Paste street names…').click();
  await page.keyboard.insertText('1. Storgata\n2. Kirkegata');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('2 of the 22 streets');
  await expectAccessible(page);
  await button(page, 'Rename').click();

  const [jpeg, png] = [await photo(page, 'jpeg'), await photo(page, 'png')];
  for (const [name, bytes, cause] of [
    ['letter.png', Buffer.from('Dear Sir'), 'not a PNG, JPEG or WebP'],
    ['cut.png', png.subarray(0, png.length / 2), 'damaged or cut short'],
    ['cut.jpg', jpeg.subarray(0, jpeg.length / 2), 'damaged or cut short'],
    ['vast.webp', webpOf({ width: 16_000, height: 16_000 }), 'over the limit of 60 million'],
    ['heavy.png', Buffer.alloc(26 * 2 ** 20), 'limit of 25 MB'],
  ]) {
    await choose(name, bytes);
    await expect(page.locator('.picture-field').getByRole('alert')).toHaveText(
      new RegExp(`${name}.*${cause}`),
    );
  }
  await choose('town.jpg', Buffer.concat([jpeg.subarray(0, 2), UPRIGHT, jpeg.subarray(2)]));
  const centre = page.locator('.board-poster .own');
  expect(await centre.evaluate(sizeAndTop)).toEqual([1200, 1600, 'red']);
  await expectAccessible(page);

  await button(page, 'Save to library').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Play').last().click();
  await button(page, 'Start game').click();
  await expect(button(page, /^Storgata.*220\skr/)).toBeVisible();
  await expect(page.locator('.board').getByText('Lillehammer').locator('visible=true')).toHaveCount(1);
  expect(await page.content()).not.toContain('£');

  const file = path.join(folder, 'town.tycoon');
  await chooseInDialogs(app, file);
  await ask(page, 'saves:export', 'current');
  await app.close();
  for (const kept of ['pictures', 'boards', 'autosaves', 'last-played.txt'])
    rmSync(path.join(folder, kept), { recursive: true });
  const again = await launch({ args: [file] });
  expect(await again.page.locator('.board-poster .own').evaluate(sizeAndTop)).toEqual([1200, 1600, 'red']);
  expect(readdirSync(path.join(folder, 'pictures'))).toHaveLength(2);
});

test('unsaved work that the second release left is offered again, with its picture', async ({ launch }) => {
  const { app, folder } = await launch();
  await app.close();
  rmSync(path.join(folder, 'Local Storage'), { recursive: true, force: true });
  cpSync(path.join(__dirname, '../app/saves/fixtures/data-2'), folder, { recursive: true });
  const { page } = await launch({ settings: QUICK });
  await button(page, 'Boards').click();
  await button(page, 'Carry on editing').click();
  await expect(page.getByRole('textbox', { name: 'Board name' })).toHaveValue('Tromsø by night');
  await page.getByRole('radio', { name: 'Square', exact: true }).check();
  await expect(page.getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 16);
});
