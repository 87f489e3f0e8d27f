import { BANK, STANDARD_BOARD } from '@property-tycoon/engine';
import { DEAL_LINES } from '@property-tycoon/engine/cast';
import { CHARACTERS, createMind } from '@property-tycoon/engine/computer';
import { asideOn } from '../../../app/flow/asides';
import { voiced } from '../../../app/flow/lines';
import { saveText } from '../../../app/saves/format';
import { parseSave } from '../../../app/saves/read';
import { describeAside, describeRemark } from '../../../app/shared/words/remarks';
import { gameAt } from '../../support/positions';
import { saveOf } from '../../support/saves';
import { TestGame } from '../../support/test-game';

const at = (name) => STANDARD_BOARD.squares.findIndex((square) => square.name === name);
const [STREET, STATION] = [at('Rey Lane'), at('Hove Station')];
const speakerAs = (character) => ({ seat: 0, character, mind: createMind('normal', 0, 1) });
const { table } = gameAt({
  players: [{ name: 'Ann' }, { name: 'Bob', deeds: { 'Rey Lane': 0 } }, { name: 'Cy' }],
});

function allSaid(character, remark) {
  const speakers = [speakerAs(character)];
  return Array.from({ length: 6 }, () => voiced(speakers, 0, remark, table, 1));
}

test.each(CHARACTERS)(
  '%s says each line in a deal once, and then still shows the reason and the sum',
  (character) => {
    for (const code of Object.keys(DEAL_LINES)) {
      const said = allSaid(character, { code, amount: 77, deeds: [STREET], group: STREET, theirs: STREET });
      const words = said.map((remark) => describeRemark(table, remark, character));
      const spokenCount = said.findIndex(({ line }) => line === 'none');
      expect(spokenCount).toBeGreaterThan(0);
      expect(new Set(words).size).toBe(spokenCount + 1);
      expect(new Set(words.map((line) => line.includes('£77'))).size).toBe(1);
    }
  },
);

test('only streets have good drains, and only stations keep time', () => {
  const heard = (character, deeds) =>
    allSaid(character, { code: 'offerToBuy', deeds })
      .map((remark) => describeRemark(table, remark, character))
      .join();
  const lots = [[STREET], [STATION], [STREET, STATION]];
  expect(lots.map((deeds) => heard('alf', deeds).includes('drains'))).toEqual([true, false, false]);
  expect(lots.map((deeds) => heard('singh', deeds).includes('timekeeping'))).toEqual([false, true, false]);
});

test('a whole game repeats no line, and its save keeps which were said', () => {
  const game = new TestGame({ seats: Array(4).fill('hard'), speed: 'instant', seed: 3 });
  game.playUntil((view) => view.finished || view.table.round > 60);
  game.running.keep();
  const { log } = parseSave('game', Buffer.from(saveText(saveOf(game.kept))), 'game').session;
  const said = log.flatMap((entry, place) => {
    if (entry.type === 'aside') return `${entry.seat} ${entry.remark.code} ${entry.remark.line}`;
    if (entry.type !== 'remarked' || entry.remark.line === 'none') return [];
    const { type, offer } = log.slice(place).find((next) => next.offer);
    const { code, line } = entry.remark;
    return `${line === 'plain' ? '' : type === 'offered' ? offer.from : offer.to} ${code} ${line}`;
  });
  expect(said.filter((line) => /offer|accept/.test(line)).length).toBeGreaterThan(3);
  expect(said).toEqual([...new Set(said)]);
});

describe('Alf remembers', () => {
  const paid = (reason, from, to, amount, square) => ({ type: 'paid', reason, from, to, amount, square });
  const refusal = {
    type: 'offerRejected',
    offer: { from: 0, to: 1, give: { deeds: [] }, get: { deeds: [STREET] } },
  };
  const auction = (bidder) => [
    { type: 'auctionOpened' },
    { type: 'bid', seat: bidder },
    paid('auction', 1, BANK, 90, STREET),
  ];
  const stung = paid('rent', 0, 1, 450, STREET);
  const [bobPays, cyPays] = [1, 2].map((from) => paid('rent', from, 0, 600, 1));
  const hear = (log, event, now = table) => {
    const aside = asideOn([speakerAs('alf')], event, now, 1, log);
    return aside ? describeAside(now, aside.remark, 'alf') : '';
  };

  test.each([
    [
      'a rent, when it is paid back',
      [stung],
      bobPays,
      'That’s for the £450 you had off me at Rey Lane, Bob.',
    ],
    [
      'a rent, at the next',
      [stung],
      paid('rent', 0, 1, 600, 3),
      'You again, Bob! I’m still paying off Rey Lane.',
    ],
    ['a refusal', [refusal], bobPays, 'Should have let me have Rey Lane, Bob.'],
    [
      'being outbid',
      auction(0),
      { type: 'jailed', seat: 1 },
      'Mind the bars, Bob. You can think about Rey Lane',
    ],
  ])('%s', (_, log, event, words) => expect(hear(log, event)).toContain(words));

  test.each([
    ['another player', [stung, refusal], cyPays, table],
    ['a small rent', [paid('rent', 0, 1, 12, STREET)], bobPays, table],
    ['an auction that he sat out', auction(2), bobPays, table],
    ['a deed that has changed hands', [refusal], bobPays, { ...table, owners: table.owners.with(STREET, 0) }],
  ])('nothing against %s', (_, log, event, now) =>
    expect(hear(log, event, now)).toMatch(/^(?!.*Rey Lane).+/),
  );
});
