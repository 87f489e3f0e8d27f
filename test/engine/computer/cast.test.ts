import { PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { DEAL_LINES, faceOf } from '@property-tycoon/engine/cast';
import { CHARACTERS, createMind, MAX_SPIRITS, observe, playGame } from '@property-tycoon/engine/computer';
import { IN_ENGLISH } from '@property-tycoon/engine/words';
import { asideOn } from '../../../app/flow/asides';
import { describeAside, VOICES } from '../../../app/shared/words/remarks';
import { ASIDE_CODES } from '../../../app/shared/words/voices/voice';
import {
  actionsOf,
  at,
  BLUE,
  BROWN,
  GREEN,
  held,
  moveOf,
  ORANGE,
  PLAYING_LEVELS,
  playOut,
  position,
  RED,
  STATIONS,
} from './table';

const speakersFor = (seats) =>
  CHARACTERS.slice(0, seats).map((character, seat) => ({
    seat,
    character,
    mind: createMind('normal', seat, 1),
  }));
const BLANKS = Object.fromEntries(
  ['who', 'amount', 'deed', 'deeds', 'group', 'theirs'].map((name) => [name, `{${name}}`]),
);
const blanksIn = (line) => line(BLANKS).match(/\{\w+\}/g) ?? [];

test('no two lines of the cast are alike, and a line in a deal names only what the plain one does', () => {
  const voices = Object.values(VOICES);
  const lines = voices.flatMap(({ deals, asides }) => [
    ...Object.values(deals).flat(),
    ...Object.values(asides).flat(),
  ]);
  expect(new Set(lines.map((line) => line(BLANKS))).size).toBe(lines.length);
  for (const [code, own] of voices.flatMap(({ deals }) => Object.entries(deals)))
    expect(blanksIn((blanks) => DEAL_LINES[code](IN_ENGLISH, blanks))).toEqual(
      expect.arrayContaining(own.flatMap(blanksIn)),
    );
});

test('a name with braces or a dollar in it stays as it is', () => {
  const { table } = position([{ name: '{amount} $&' }]);
  expect(describeAside(table, { code: 'rentReceived', line: 0, who: 0, amount: 90 }, 'pip')).toBe(
    'Read all about it! {amount} $& pays boy £90!',
  );
});

test.each([
  [
    'a big rent',
    [{ at: 14 }, { deeds: held(ORANGE, 3) }],
    ['roll'],
    [0, { code: 'rentPaid', who: 1, amount: 550 }],
  ],
  [
    'a block',
    [{ at: 14 }, { deeds: held(ORANGE.slice(1)) }],
    ['roll', 'buy'],
    [1, { code: 'blocked', who: 0 }],
  ],
  [
    'a group',
    [{ at: 14, deeds: held(ORANGE.slice(1)) }],
    ['roll', 'buy'],
    [0, { code: 'groupCompleted', group: at(ORANGE[0]) }],
  ],
  ['a small rent', [{ at: 14 }, { deeds: held([ORANGE[0]]) }], ['roll'], null],
])('who speaks of %s, and of whom', (_, players, actions, said) => {
  const speakers = speakersFor(4);
  let game = position(players, { dice: [[1, 2]] });
  const asides = actions.flatMap((type) => {
    const result = step(game, { type });
    game = result.game;
    return result.events.flatMap(
      (event, index) => asideOn(speakers, event, result.tables[index], 1, []) ?? [],
    );
  });
  expect(asides).toMatchObject(said ? [{ seat: said[0], remark: said[1] }] : []);
});

test('over whole games they speak sparingly, never twice alike, and leave their generators alone', () => {
  const heard = new Set();
  for (let seed = 1; seed <= 10; seed++) {
    const speakers = speakersFor(5);
    const [lines, log] = [[], []];
    const onEvent = (event, table) => {
      const aside = asideOn(speakers, event, table, seed, log);
      log.push(event);
      for (const { mind, seat } of speakers) observe(mind, seat, event, table);
      if (!aside) return;
      heard.add(aside.remark.code);
      expect(describeAside(table, aside.remark, CHARACTERS[aside.seat])).toMatch(/^[^{}…]{10,}$/);
      lines.push(VOICES[CHARACTERS[aside.seat]].asides[aside.remark.code][aside.remark.line]);
    };
    // The last player is silent, as a person is.
    const levels = Array(6).fill('normal');
    const match = { board: STANDARD_BOARD, rules: PRESETS.tycoon, levels, seed, maxRounds: 300, onEvent };
    const { turns } = playGame(match);
    expect(new Set(lines).size).toBe(lines.length);
    expect(lines.length).toBeLessThan(turns / 3);
    expect(speakers.map(({ mind }) => mind.random)).toEqual(speakersFor(5).map(({ mind }) => mind.random));
  }
  expect(ASIDE_CODES.filter((occasion) => !heard.has(occasion))).toEqual(['cheered', 'flattered', 'taunted']);
});

test('a winner never looks glum: far ahead, last one in, or when the game is over', () => {
  const furious = { ...createMind('hard', 0, 1), spirits: -MAX_SPIRITS };
  const { table } = position([{ cash: 3000 }]);
  expect([0, 1].map((seat) => faceOf(furious, seat, table))).toEqual(['calm', 'angry']);
  const over = { ...table, decision: { kind: 'over', seat: null, winners: [1] } };
  expect(faceOf(furious, 1, over)).toBe('delighted');
  for (const player of table.players.slice(1)) player.status = 'bankrupt';
  expect(faceOf(furious, 0, table)).toBe('delighted');
});

describe.each(PLAYING_LEVELS)('styles at %s', (level) => {
  const mindOf = (character) => ({ ...createMind(level, 0, 1), character });

  function topBid(character, deed) {
    const game = position([{ cash: 3000 }]);
    for (let highBid = 0; ; highBid += 5) {
      const auction = { square: at(deed), bidders: [0, 1], highBid, highBidder: 1 };
      game.table.decision = { kind: 'bid', seat: 0, auction };
      if (moveOf(level, game, {}, mindOf(character)).action.type === 'pass') return highBid;
    }
  }

  test.each([
    ['singh', [STATIONS[0]]],
    ['violet', [GREEN[0]]],
    ['pip', [BLUE[0]]],
    ['mei', [STATIONS[0], GREEN[0], BLUE[0], RED[0]]],
  ])('%s bids more than the plain level for %j alone', (character, liked) => {
    const deeds = [STATIONS[0], GREEN[0], BLUE[0], RED[0]];
    expect(deeds.filter((deed) => topBid(character, deed) > topBid(undefined, deed))).toEqual(liked);
  });

  const turnOf = (character, players) =>
    actionsOf(playOut(level, position(players, { decision: { kind: 'end' } }), {}, mindOf(character)));
  const count = (type, actions) => actions.filter((action) => action.type === type).length;

  test('alf builds on, with danger ahead', () => {
    const players = [
      { at: 14, cash: 320, deeds: held(BROWN) },
      { deeds: held([...ORANGE, ...RED], 'hotel') },
    ];
    expect(count('build', turnOf('alf', players))).toBeGreaterThan(
      count('build', turnOf(undefined, players)),
    );
  });

  test('odette makes more offers in a turn', () => {
    const sets = [ORANGE, RED, BLUE];
    const players = [
      { cash: 5000, deeds: held(sets.flatMap((set) => set.slice(1))) },
      ...sets.map(([street]) => ({ deeds: held([street]) })),
    ];
    expect(count('offer', turnOf('odette', players))).toBeGreaterThan(
      count('offer', turnOf(undefined, players)),
    );
  });
});
