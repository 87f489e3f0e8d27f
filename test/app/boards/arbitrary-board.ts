import fc from 'fast-check';
import { boardOf, problemsOf } from '../../../app/shared/boards/draft';

/** Names that a careless reader would take for a heading, a formula, a number or another kind of square. */
const AWKWARD = [
  'Go',
  'Jail',
  'Station',
  'Notes',
  'Total',
  'Description',
  'Action',
  'Name',
  'Group',
  'House',
  'None',
  '-',
  '0',
  '12',
  '£5',
  '=1+1',
  'constructor',
  '@x',
  '#REF!',
  '"Quoted"',
  '_x0041_',
  'a<b>&amp;',
  'Pot Luck',
  'Chance',
  'Prison',
  'Ins Gefängnis',
  'Gare',
  'Texte',
  'Gehalt',
  'Casilla 3',
  'Square 3',
  'Pay £5 or take a card',
  'Go to jail',
  'Арбат',
  '南京路',
  '🎡',
];
const name = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }),
  fc.lorem({ maxCount: 3 }),
);
const amount = fc.oneof(fc.nat(500), fc.nat(1_000_000));
const price = amount.map((value) => value || 1);
const kind = (...kinds) => fc.constantFrom(...kinds);

function boardWith(size, groups, deckIds) {
  const deck = fc.constantFrom(...deckIds);
  const square = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        name,
        kind: kind('street'),
        group: fc.constantFrom(...groups),
        price,
        houseCost: price,
        rents: fc.array(amount, { minLength: 7, maxLength: 7 }),
      }),
    },
    fc.record({ name, kind: kind('station', 'utility'), price }),
    fc.record({ name, kind: kind('card'), deck }),
    fc.record({ name, kind: kind('tax'), amount }),
    fc.record({ name, kind: kind('freeParking', 'goToJail') }),
  );
  const effect = fc.oneof(
    fc.record({ kind: kind('receive', 'pay', 'fine', 'collectFromEach', 'payEach'), amount }),
    fc.record({ kind: kind('advance', 'backTo'), to: fc.integer({ min: 1, max: size }) }),
    fc.record(
      { kind: kind('nearest'), to: kind('station', 'utility'), times: fc.integer({ min: 1, max: 1000 }) },
      { requiredKeys: ['kind', 'to'] },
    ),
    fc.record({ kind: kind('back', 'forward'), steps: fc.integer({ min: 1, max: size - 1 }) }),
    fc.record({ kind: kind('missTurns'), turns: fc.integer({ min: 1, max: 10 }) }),
    fc.record({ kind: kind('repairs'), house: amount, hotel: amount }),
    fc.record({ kind: kind('fineOrDraw'), amount, deck }),
    fc.record({ kind: kind('goToJail', 'jailCard', 'nothing') }),
  );
  const each = (keys, value) =>
    fc
      .tuple(...keys.map(() => value))
      .map((values) => Object.fromEntries(keys.map((key, at) => [key, values[at]])));
  return fc.record({
    name,
    squares: fc
      .tuple(fc.array(square, { minLength: size, maxLength: size }), fc.integer({ min: 1, max: size - 1 }))
      .map(([squares, jail]) =>
        squares
          .with(0, { name: squares[0].name, kind: 'go' })
          .with(jail, { name: squares[jail].name, kind: 'jail' }),
      ),
    stationRents: fc.array(amount, { minLength: 1, maxLength: 6 }),
    utilityMultipliers: fc.array(fc.nat(1000), { minLength: 1, maxLength: 3 }),
    decks: each(deckIds, fc.array(fc.record({ text: name, effect }), { minLength: 1, maxLength: 6 })),
    deckNames: each(deckIds, name),
    groupColours: each(
      groups,
      fc.nat(0xffffff).map((colour) => `#${colour.toString(16).padStart(6, '0')}`),
    ),
  });
}

/** Any board that the library accepts. */
export const arbitraryBoard = fc
  .tuple(
    fc.integer({ min: 4, max: 15 }),
    fc.uniqueArray(name, { minLength: 1, maxLength: 6 }),
    fc.shuffledSubarray(['potLuck', 'opportunity', 'deck3', 'tide'], { minLength: 1 }),
  )
  .chain(([side, groups, deckIds]) => boardWith(side * 4, groups, deckIds))
  .map((board) => boardOf(JSON.parse(JSON.stringify(board))))
  .filter((board) => problemsOf(board).length === 0);
