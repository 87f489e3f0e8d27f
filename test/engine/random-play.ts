import { createGame, legalActions, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { ESTATE_ACTIONS, layoutOf, PLAIN_ACTIONS } from '@property-tycoon/engine/rules';
import fc from 'fast-check';

export const mixedRules = fc.record({
  startingCash: fc.constantFrom(40, 400, 1500, 6000),
  dealtDeeds: fc.nat(4),
  lapBeforeBuying: fc.boolean(),
  goBonus: fc.constantFrom(0, 200),
  auctions: fc.boolean(),
  auctionFloor: fc.nat(120),
  housesBeforeHotel: fc.constantFrom(4, 5),
  limitedBuildings: fc.boolean(),
  buildBeforeRoll: fc.boolean(),
  buildingRefund: fc.nat(100),
  mortgageInterest: fc.nat(50),
  sellDeedsToBank: fc.boolean(),
  trading: fc.boolean(),
  jail: fc.constantFrom('wait', 'doubles'),
  activeInJail: fc.boolean(),
  freeParking: fc.constantFrom('none', 'fines', 'finesAndTaxes'),
  bankruptTo: fc.constantFrom('bank', 'creditor'),
  bidStep: fc.constantFrom(1, 10, 25, 100),
  tradeJailCards: fc.boolean(),
  transferInterest: fc.boolean(),
  auctionEstates: fc.boolean(),
  manageInJail: fc.boolean(),
  roundLimit: fc.constantFrom(0, 0, 0, 12, 40),
  targetWorth: fc.constantFrom(0, 0, 0, 3000, 9000),
  endAtFirstBankruptcy: fc.constantFrom(false, false, true),
});

/** Random play would seldom gather a group, so some games open with the groups shared out, and some of them mortgaged. */
function open({ rules, seats, seed, shareGroups }) {
  const names = Array.from({ length: seats }, (_, seat) => `Player ${seat + 1}`);
  const game = createGame({ board: STANDARD_BOARD, rules, names, seed });
  if (!shareGroups) return game;
  for (const [index, group] of layoutOf(STANDARD_BOARD).streetGroups.entries()) {
    for (const square of group) {
      game.table.owners[square] = index % seats;
      game.table.mortgaged[square] = index % 3 === seed % 4;
    }
  }
  return game;
}

const square = fc.integer({ min: -1, max: 40 });
const amount = fc.oneof({ arbitrary: fc.nat(400), weight: 8 }, fc.constantFrom(-10, 0.5, NaN, 1e9));
const bundle = fc.record({
  deeds: fc.array(square, { maxLength: 2 }),
  cash: amount,
  jailCards: fc.constantFrom(undefined, undefined, 0, 1, 2, -1, 0.5),
});

const anyAction = fc.oneof(
  fc.record({
    type: fc.constantFrom(...PLAIN_ACTIONS.filter((type) => type !== 'retire' && type !== 'time')),
  }),
  fc.record({ type: fc.constantFrom(...ESTATE_ACTIONS), square }),
  fc.record({ type: fc.constant('bid'), amount }),
  fc.record({ type: fc.constant('offer'), to: fc.integer({ min: -1, max: 6 }), give: bundle, get: bundle }),
);

const pickFrom = (items, pick) => items[pick % items.length];

/** Draws the kind of action first, so that a large estate does not drown the roll. */
function legalAction(table, pick) {
  const actions = legalActions(table).filter(({ type }) => type !== 'retire');
  const stripsEstate = (type) =>
    ['mortgage', 'sell', 'unbuild'].includes(type) && table.decision.kind !== 'debt';
  const types = [...new Set(actions.map(({ type }) => type))];
  const type = pickFrom(
    types.flatMap((type) => Array(type === 'build' ? 60 : stripsEstate(type) ? 1 : 12).fill(type)),
    pick,
  );
  return pickFrom(
    actions.filter((action) => action.type === type),
    pick >> 8,
  );
}

function likelyOffer({ decision, owners, mortgaged, players }, pick) {
  const to = decision.offer?.from ?? pick % players.length;
  const side = (seat, bits) => ({
    deeds: [...owners.keys()].filter((square) => owners[square] === seat && (square + bits) % 5 === 0),
    cash: bits % 150,
    jailCards: bits % 2 === 0 ? players[seat].jailCards.length : 0,
  });
  const pledged = owners.findIndex((owner, square) => owner === to && mortgaged[square]);
  if (pledged >= 0 && pick % 3 === 0)
    return { type: 'offer', to, give: { deeds: [], cash: pick % 40 }, get: { deeds: [pledged], cash: 0 } };
  return { type: 'offer', to, give: side(decision.seat, pick >> 4), get: side(to, pick >> 12) };
}

const pick = fc.noBias(fc.nat(2 ** 24));
const move = fc.oneof(
  { weight: 600, arbitrary: fc.record({ legal: pick }) },
  { weight: 80, arbitrary: fc.record({ offer: pick }) },
  { weight: 200, arbitrary: fc.record({ action: anyAction }) },
  { weight: 2, arbitrary: fc.record({ action: fc.constantFrom({ type: 'retire' }, { type: 'time' }) }) },
);

export const randomGame = fc.record({
  rules: mixedRules,
  seats: fc.integer({ min: 2, max: 6 }),
  seed: fc.nat(),
  shareGroups: fc.boolean(),
  moves: fc.noBias(fc.array(move, { maxLength: 500, size: 'max' })),
});

/** Plays a `randomGame`, and yields each step as `{ before, action, result }`. */
export function* stepsOf({ moves, ...opening }) {
  let before = open(opening);
  for (const { legal, offer, action: written } of moves) {
    const { table } = before;
    if (table.decision.kind === 'over') return;
    const action = written ?? (offer === undefined ? legalAction(table, legal) : likelyOffer(table, offer));
    const result = step(before, action);
    yield { before, action, result };
    if (result.ok) before = result.game;
  }
}
