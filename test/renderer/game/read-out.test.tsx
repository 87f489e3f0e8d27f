import { act, fireEvent } from '@testing-library/react';
import { button, showTable } from '../support/window';

const players = [
  { at: 2, cash: 640, deeds: { 'The Old Creek': 0, 'Gangsters Paradise': 'mortgaged', 'Hove Station': 0 } },
  { at: 8, cash: 1212 },
];

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

async function heard(keys) {
  const { user } = showTable({ position: { players } });
  const focused = document.activeElement;
  await user.keyboard(keys);
  expect(document.activeElement).toBe(focused);
  return document.querySelector('.read-out[aria-live]').textContent;
}

test.each([
  ['k', 'Ann has £640.'],
  ['kk', 'Bob has £1,212.'],
  ['kkk', 'Ann has £640.'],
  ['kki', /^Ann is on square 2 of 40\. The Old Creek, Brown\./],
  ['e', /^Ann has 3 deeds\..* The Old Creek and Gangsters Paradise \(mortgaged\): 2 of 2\./],
  ['ee', 'Bob has no deeds.'],
])('the keys %s read out %s, and leave the focus alone', async (keys, words) => {
  expect(await heard(keys)).toMatch(words);
});

test('what happens together is said as one, in order', async () => {
  showTable({ position: { players: [{ at: 2 }], dice: [[1, 2]] } });
  fireEvent.click(button('Roll'));
  await act(() => jest.advanceTimersByTimeAsync(400));
  expect([...document.querySelectorAll('.narrator p')].map((line) => line.textContent)).toEqual([
    expect.stringMatching(/^Ann rolls 1 and 2\. Ann lands on Income Tax\./),
  ]);
});

test('a question is described by its facts', async () => {
  const { press } = showTable({ position: { dice: [[1, 2]] } });
  await press('Roll');
  expect(document.activeElement).toHaveAccessibleDescription(/Price £60/);
});
