import { PRESETS, STANDARD_BOARD, worthOf } from '@property-tycoon/engine';
import { playGame } from '@property-tycoon/engine/computer';
import { measureBalance } from '../../../app/boards/balance';
import { statisticsOf } from '../../../app/saves/statistics';
import { BALANCE_CHECK } from '../../../app/shared/board-limits';
import { BRISK, playedSave } from '../../support/saves';

const sumOf = (items, key) => items.reduce((sum, item) => sum + item[key], 0);
const ON_DEEDS = 'purchase auction build unbuild mortgage unmortgage interest sell trade liquidation'.split(
  ' ',
);

/** From the log alone: the rents, with what each tenant who could not pay handed over instead. */
function rentsIn(events) {
  return events.filter((event, at) => {
    const debt = () => events.slice(0, at).findLast(({ type }) => type === 'debtOpened').charge;
    return event.reason === 'rent' || (event.reason === 'bankruptcy' && debt().reason === 'rent');
  });
}

describe.each(['bank', 'creditor'])('when a bankrupt’s deeds go to the %s', (bankruptTo) => {
  const rules = { ...BRISK, startingCash: 1500, bankruptTo };
  // Rents so high that a tenant goes bankrupt with deeds and buildings still in hand.
  const squares = STANDARD_BOARD.squares.map((square) =>
    square.rents
      ? { ...square, rents: square.rents.map((rent, step) => (step > 1 ? rent * 20 : rent)) }
      : square,
  );
  const options = { seats: ['normal', 'normal', 'easy'], board: { ...STANDARD_BOARD, squares }, rules };
  const saves = [1, 2, 3].map((seed) => playedSave({ ...options, seed }, ({ round }) => round > 40));

  test('what the bank raises from the estate is booked, even where the replay no longer reaches', () => {
    const save = saves.find(({ session }) => JSON.stringify(session.log).includes('liquidation'));
    const [whole, lost] = [save, { ...save, session: { ...save.session, opening: { seed: 99 } } }].map(
      statisticsOf,
    );
    expect([whole.shortfall, lost.shortfall]).toEqual([null, expect.any(String)]);
    expect(sumOf(lost.investments, 'kept')).toBe(sumOf(whole.investments, 'kept'));
  });

  test('each player’s investments sum to the log', () => {
    for (const save of saves) {
      const events = save.session.log;
      const { investments, table } = statisticsOf(save);
      for (const [seat, { cash }] of table.players.entries()) {
        const own = investments.filter((investment) => investment.seat === seat);
        const flow = (payments, side) =>
          sumOf(
            payments.filter((payment) => payment[side] === seat),
            'amount',
          );
        const onDeeds = events.filter(({ reason }) => ON_DEEDS.includes(reason));
        const [rent, held] = [flow(rentsIn(events), 'to'), worthOf(table, seat) - cash];
        expect(sumOf(own, 'rent')).toBe(rent);
        expect(sumOf(own, 'profit')).toBe(rent + flow(onDeeds, 'to') - flow(onDeeds, 'from') + held);
      }
    }
  });
});

test('the balance check counts a rent that nobody can pay, and sums to the log', () => {
  const squares = STANDARD_BOARD.squares.map((square, at) =>
    [1, 3].includes(at) ? { ...square, rents: square.rents.map(() => 50_000) } : square,
  );
  const board = { ...STANDARD_BOARD, squares };
  const { sets } = measureBalance({ board, players: 3, preset: 'tycoon', games: 4 });
  const events = [];
  for (const seed of [1, 2, 3, 4]) {
    const [levels, { maxRounds }] = [['normal', 'normal', 'normal'], BALANCE_CHECK];
    playGame({
      board,
      rules: PRESETS.tycoon,
      levels,
      seed,
      maxRounds,
      onEvent: (event) => events.push(event),
    });
  }
  expect(sets.find((set) => set.squares.includes(1)).rent).toBeGreaterThan(500);
  expect(sumOf(sets, 'rent') * 4).toBe(sumOf(rentsIn(events), 'amount'));
});
