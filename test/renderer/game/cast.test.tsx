import { act, screen } from '@testing-library/react';
import { at, BLUE, GREEN, held, RED, STATIONS } from '../../engine/computer/table';
import { button, findButton, panel, showTable } from '../support/window';

const SALE = {
  seats: ['person', 'normal'],
  position: { players: [{ cash: 3000 }, { deeds: held([GREEN[0]]) }] },
};
const bubble = () => document.querySelector('.aside');

test('a price is asked for and agreed, in the character’s voice', async () => {
  const { game, press, settle } = showTable(SALE);
  await press('Trade');
  expect(button('What would you take?')).toHaveAccessibleDescription('At least one deed must change hands.');
  await press(/^Sirat Mews/);
  await press('What would you take?');
  expect(panel()).toHaveTextContent(/For you, darling, £\d+\./);
  expect(screen.getByLabelText('Patience: 3 of 4')).toBeInTheDocument();
  await press(/^Sirat Mews/);
  expect(findButton(/^Agree/)).toBeNull();
  await press(/^Sirat Mews/);
  await press(/^Agree/);
  settle();
  expect(game.view.table.owners[at(GREEN[0])]).toBe(0);
});

test('a price beyond the asker’s cash is named, and an offer of nothing is not urged', async () => {
  const players = [{ cash: 10, deeds: held([...RED, ...BLUE, ...STATIONS]) }, SALE.position.players[1]];
  const { press } = showTable({ ...SALE, position: { players } });
  for (const name of ['Trade', /^Sirat Mews/, 'What would you take?']) await press(name);
  expect(panel()).toHaveTextContent(/It would take about £\d+\./);
  expect(panel().querySelector('.primary')).toBeNull();
});

test('the coach judges a deal at the price named, until another sum is typed', async () => {
  const { game, press, user } = showTable({ ...SALE, settings: { coach: true } });
  const appraisal = () => screen.getByText(/^Coach[:,]/).parentElement.textContent;
  await press('Trade');
  await press(/^Sirat Mews/);
  const asGift = appraisal();
  await press('What would you take?');
  const asQuoted = appraisal();
  await user.type(screen.getByLabelText('Cash from Ann'), String(game.view.quote.offer.give.cash));
  expect(appraisal()).not.toBe(asGift);
  expect(asQuoted).toBe(appraisal().replace('Coach:', 'Coach, at that price:'));
});

test('a cheer is answered in a bubble that goes by itself, and the spent buttons say why', () => {
  jest.useFakeTimers();
  try {
    showTable(SALE);
    act(() => button('Cheer Bob').click());
    expect(bubble()).toHaveTextContent('Bob: You are too kind.');
    expect(button('Taunt Bob')).toHaveAccessibleDescription('One cheer or taunt a round.');
    act(() => jest.advanceTimersByTime(7000));
    expect(bubble()).toBeNull();
  } finally {
    jest.useRealTimers();
  }
});

test('with table talk off there is no bubble', async () => {
  const { game, press } = showTable({ ...SALE, settings: { tableTalk: false } });
  await press('Cheer Bob');
  expect([game.log.at(-1).remark.code, bubble()]).toEqual(['cheered', null]);
});
