// Whatever the game writes, on any board that it accepts, it reads.

import { PRESETS } from '@property-tycoon/engine';
import { BOARD_LIMITS, MAX_MONEY } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import fs from 'node:fs';
import path from 'node:path';
import { Autosave } from '../../../app/saves/autosave';
import { saveText } from '../../../app/saves/format';
import { parseSave } from '../../../app/saves/read';
import { problemsOf } from '../../../app/shared/boards/draft';
import { MAX_NAME_LENGTH } from '../../../app/shared/setup';
import { mixedRules } from '../../engine/random-play';
import { documentOf, savesOfAGame } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';
import { arbitraryBoard } from '../boards/arbitrary-board';

const folder = scratchFolder();
const RUNS = Number(process.env.RUNS ?? 10);
const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));
const beatsIn = ({ session }) => session.log.length - session.cursor;

/** The moment with most still to show, and the last, with its whole record. */
function hardestMoments(options, actions) {
  let [busiest, last] = [];
  for (last of savesOfAGame(options)) {
    if (!busiest || beatsIn(last) > beatsIn(busiest)) busiest = last;
    if (--actions === 0) break;
  }
  return [busiest, last];
}

function expectToReadBack(save) {
  const written = documentOf(save);
  expect(documentOf(parseSave('game.tycoon', Buffer.from(saveText(save)), 'game'))).toEqual(written);
  const autosave = path.join(fs.mkdtempSync(path.join(folder, 'data-')), 'game');
  new Autosave(autosave, save).flush();
  const resumed = Autosave.resume(autosave);
  expect([resumed.losses, documentOf(resumed.autosave.save)]).toEqual([[], written]);
}

test('any board, rules and players', () => {
  const seats = fc.array(fc.constantFrom('person', 'easy', 'normal'), { minLength: 2, maxLength: 6 });
  const rules = mixedRules.map((mixed) => ({ ...PRESETS.tycoon, ...mixed }));
  const game = fc.record({ board: arbitraryBoard, rules, seats, seed: fc.nat(), moods: fc.boolean() });
  fc.assert(
    fc.property(game, (options) => hardestMoments(options, 120).forEach(expectToReadBack)),
    { numRuns: RUNS, endOnFailure: true },
  );
});

/** Every list and text at its limit, in the letters that take most room. */
function largestBoard(squareAt, effectOf) {
  const { maxSquares, decks, cardsInDeck, nameLength, cardLength } = BOARD_LIMITS;
  const name = (at) => `${at}`.padEnd(nameLength, 'ﷺ');
  const ids = listOf(decks, (at) => `d${at}`.padEnd(40, 'd'));
  const squares = listOf(maxSquares, (at) => {
    const street = {
      kind: 'street',
      group: name(at >> 1),
      price: 1,
      houseCost: 1,
      rents: listOf(7, () => MAX_MONEY),
    };
    return {
      name: name(at),
      ...([{ kind: 'go' }, { kind: 'jail' }, street][at] ?? squareAt(street, ids[at % decks])),
    };
  });
  const cards = (deck) =>
    listOf(cardsInDeck, (at) => ({ text: '"'.repeat(cardLength), effect: effectOf(at, deck) }));
  return {
    name: name(0),
    squares,
    stationRents: listOf(maxSquares, () => MAX_MONEY),
    utilityMultipliers: listOf(maxSquares, () => BOARD_LIMITS.multiplier),
    decks: Object.fromEntries(ids.map((id) => [id, cards(id)])),
    deckNames: Object.fromEntries(ids.map((id, at) => [id, name(at)])),
    groupColours: Object.fromEntries(squares.flatMap(({ group }) => (group ? [[group, '#123456']] : []))),
  };
}

const cardSquare = (_, deck) => ({ kind: 'card', deck });

test.each([
  ['the longest chains of cards', cardSquare, (at) => ({ kind: 'advance', to: 4 + (at % 57) }), 60],
  [
    'the greatest sums',
    cardSquare,
    (at) => ({ kind: at % 4 ? 'receive' : 'collectFromEach', amount: MAX_MONEY }),
    5,
  ],
  ['the most deeds', (street) => street, () => ({ kind: 'jailCard' }), 4],
])('the largest board, six long names and %s', (_, squareAt, effectOf, leastBeats) => {
  const board = largestBoard(squareAt, effectOf);
  expect(problemsOf(board)).toEqual([]);
  const names = listOf(6, (seat) => `${seat}${'🎩'.repeat(MAX_NAME_LENGTH - 1)}`);
  const rules = { ...PRESETS.classic, startingCash: 20_000, dealtDeeds: 4 };
  const moments = hardestMoments({ board, rules, names, seats: names.map(() => 'normal') }, 80);
  expect(beatsIn(moments[0])).toBeGreaterThanOrEqual(leastBeats);
  moments.forEach(expectToReadBack);
});
