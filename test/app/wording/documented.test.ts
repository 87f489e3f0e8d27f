import { STANDARD_BOARD } from '@property-tycoon/engine';
import { EFFECT_KINDS } from '@property-tycoon/engine/rules';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { certain, read } from '../../../app/shared/wording/reading';

const manual = readFileSync(path.join(__dirname, '../../../docs/make-your-own-board.md'), 'utf8');
const effectOf = (text) => certain(read(text, { ...STANDARD_BOARD, deck: 'potLuck', firstPosition: 1 }));

/** Each row of the table with this first heading, as its first cell and the texts that it quotes. */
function table(heading) {
  const [, rows] = new RegExp(`^\\| ${heading} .*\\n.*\\n((?:\\|.*\\n)+)`, 'm').exec(
    manual.replaceAll('\r', ''),
  );
  return rows
    .trim()
    .split('\n')
    .map((row) => [/\w[\w ]*\w/.exec(row)[0], [...row.matchAll(/"(.*?)"/g)].map(([, text]) => text)]);
}
const accepted = table('In JSON');

test.each(accepted)("the manual's wordings for %s give it", (kind, texts) => {
  expect(texts.map((text) => [text, effectOf(text)?.kind])).toEqual(texts.map((text) => [text, kind]));
});

test('the manual has every effect', () => {
  expect(accepted.map(([kind]) => kind).sort()).toEqual(EFFECT_KINDS.toSorted());
});

test.each(table('Left over'))("the manual's cards with %s need an effect", (_, texts) => {
  expect(texts.map(effectOf)).toEqual(texts.map(() => undefined));
});

const RELEASED = {
  receive: [
    'Collect £50',
    'Receive a dividend of £50',
    'Bank pays you £50',
    'Your aunt leaves you £50',
    'Tax refund of £50',
    'Pay rise of £50',
    'Your policy pays £50',
    'Receive interest on 3% stock £50',
    '£50 from the bank',
  ],
  pay: [
    'Pay £50',
    'Pay school fees of £50',
    'You get a bill for £50',
    'Bank collects £50',
    "Doctor's fee £50",
    'A new hat costs £50',
    '-£50',
  ],
  fine: [
    'Pay a £15 fine',
    'Fined £15',
    'Speeding fine £15',
    'Put £15 on Free Parking',
    '£15 goes in the pot',
    'Add to Free Parking £15',
  ],
  collectFromEach: ['Collect £10 from each player', 'Everyone gives you £10'],
  payEach: ['Pay each player £25', 'Each player receives £25 from you'],
  repairs: [
    'Pay £40 per house and £115 per hotel',
    'For each house pay £40, for each hotel £115',
    '£115 a hotel and £40 a house',
    'Pay £25 per building',
  ],
  fineOrDraw: ['Pay a £10 fine or take Opportunity Knocks', 'Draw a Pot Luck card or pay £10'],
  advance: ['Advance to Hove Station', 'Take a trip to square 16'],
  backTo: ['Go back to The Old Creek'],
  forward: ['Go forward three spaces', 'Move 3 squares ahead'],
  back: ['Go back three spaces', 'Move 3 squares backwards'],
  nearest: [
    'Advance to the nearest station',
    'Go to the next station and pay double rent',
    'Advance to the nearest utility and pay ten times the dice',
  ],
  missTurns: ['Miss a turn', 'Skip your next two goes'],
  goToJail: ['Go directly to jail', 'You are jailed'],
  jailCard: [
    'Get out of jail free',
    'Use this card to leave jail',
    'Retained by the player until needed',
    'Jail card',
  ],
};

test.each(Object.entries(RELEASED))("the first release's wordings for %s still give it", (kind, texts) => {
  expect(texts.map((text) => [text, effectOf(text)?.kind])).toEqual(texts.map((text) => [text, kind]));
});
