// Nothing is filled in by a silent guess. The files in ./asking are model-written, each after a kind of fault.

import { STANDARD_BOARD } from '@property-tycoon/engine';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { importBoard } from '../../../app/boards/import/assemble';
import { suggestedRents } from '../../../app/shared/boards/rents';
import { accepted, answered, csv, problemsOf } from './sheets';

const file = (name, change = (text) => text) => ({
  name,
  bytes: Buffer.from(change(readFileSync(path.join(__dirname, 'asking', name), 'latin1')), 'latin1'),
});
const kinds = ({ squares }) => squares.map(({ kind }) => kind).join(' ');
const count = ({ squares }, wanted) => squares.filter(({ kind }) => kind === wanted).length;
const proposed = ({ proposals, draft }) =>
  proposals
    .map(
      ({ deck, at, effect }) =>
        Object.values(effect).join(' ') + (draft.decks[deck][at[0]].effect ? '' : '?'),
    )
    .join(', ');
const asked = (...files) => importBoard(files).questions.map(({ problem }) => problem.replace(/^.*?: /, ''));
const SIXTEEN =
  'go street card street jail street tax street freeParking street station street goToJail street card street';

describe('cards', () => {
  test.each([
    ['condition-taken-for-story.csv', 'receive 100?, receive 50?'],
    ['minus-figure-hides-order.csv', 'payEach 30, repairs 20 80'],
    ['traditional-wordings.csv', 'advance 16, fineOrDraw 15 opportunity, nearest station 2'],
    ['comma-in-card-list/pot luck.txt', 'receive 20, pay 40, advance 16, back 2'],
    ['foreign-cards.csv', 'receive 50, back 3, pay 40, goToJail, receive 100, missTurns 1'],
    ['backslash-n.csv', 'advance 40'],
  ])('%s gives %s', (name, effects) => {
    expect(proposed(answered([file(name)]))).toBe(effects);
  });

  test.each([
    ['Collect £1,000\nPay £5\nPay £7', 'receive 1000, pay 5, pay 7'],
    [
      'Beat Dad at chess, collect £50\nSing to us, pay £5\nTell a joke, Pay £7',
      'receive 50?, pay 5?, pay 7?',
    ],
    ['Pay £5; miss a turn\nPay £6\nPay £7', 'pay 5?, pay 6, pay 7'],
    [
      'Zahle 5 €\nDu erbst 20,00 €\nRücke vor auf Los. Wenn du über Los kommst, ziehe 200 € ein',
      'pay 5, receive 20, advance 1',
    ],
    ['Description\nPay £20, and miss a turn\nPay £5', 'pay 20?, pay 5'],
    ['Description,Action\nBeat Dad at chess, collect £50\nA bill,Pay £5', 'receive 50?, pay 5'],
    ['Description,Action\nOh, Dear, Me,Pay £5', 'pay 5'],
  ])('a comma does not cut a card in %j', (text, effects) => {
    expect(proposed(answered([{ name: 'pot luck.txt', bytes: Buffer.from(text) }]))).toBe(effects);
  });

  test('UTF-8 with one accent is UTF-8', () => {
    expect(accepted(file('utf-8-with-one-accent.csv')).decks.potLuck[0].text).toMatch(/^The café on/);
  });

  test('those of no deck ask for one, and copies are proposed once', () => {
    const cards = csv(
      [
        ['Text', 'Action', 'Copies'],
        ['Oh', 'Pay £5', 3],
      ],
      { name: 'cards.csv' },
    );
    expect(asked(cards)).toEqual(['row 2: nothing says which deck these cards are in']);
    expect(answered([cards], () => ':opportunity').proposals).toMatchObject([
      { deck: 'opportunity', at: [0, 1, 2] },
    ]);
  });

  test('are read for the open board, and come alone', () => {
    const onto = accepted(file('french-board.csv'));
    const cards = csv([
      ['Pioche', 'Texte'],
      ['Aubaine', 'Allez à la Gare du Port'],
      ['Gages', 'Paie 5 €'],
    ]);
    const { draft, isAddition } = answered([cards], () => 'own', { onto });
    expect([isAddition, draft.decks, draft.deckNames.deck3]).toEqual([
      true,
      {
        potLuck: [],
        opportunity: [{ text: 'Allez à la Gare du Port', effect: { kind: 'advance', to: 11 } }],
        deck3: [{ text: 'Paie 5 €', effect: { kind: 'pay', amount: 5 } }],
      },
      'Gages',
    ]);
    expect(importBoard([file('french-board.csv')], { onto }).isAddition).toBe(false);
  });
});

describe('squares', () => {
  test('a French board needs no help', () => {
    const board = accepted(file('french-board.csv'));
    const { Brown, Red, 'Deep blue': dark } = STANDARD_BOARD.groupColours;
    expect([kinds(board), Object.values(board.groupColours)]).toEqual([
      SIXTEEN,
      [Brown, '#a5d8ea', Red, dark],
    ]);
  });

  test('nor does a French town, but for one card', () => {
    const imported = importBoard([file('french-town.csv'), file('french-town-cards.csv')]);
    const { draft, problems, proposals } = imported;
    expect([count(draft, 'station'), count(draft, 'utility'), draft.salary]).toEqual([4, 2, 300]);
    expect(draft).toMatchObject({ stationRents: [30, 60, 120, 240], groupColours: { Rose: '#e58bb0' } });
    expect(problems).toEqual([
      expect.stringMatching(/cell B12: .*says more than an order \("Fête des Lumières/),
    ]);
    expect(proposals[4]).toMatchObject({ effect: { kind: 'receive', amount: 1000 }, sum: 1000 });
  });

  test('a colour that cannot be read is reported, though the group’s name stands in for it', () => {
    const painted = (text) => text.replace('Hotel', 'Hotel,Colour').replace('160,250', '160,250,Conker');
    const { warnings } = accepted(file('blue-beside-light-blue.csv', painted));
    expect(warnings).toContainEqual(expect.stringContaining('the colour "Conker" is not one'));
  });

  test('a group’s number is no tax, and its colour is said to be a spare', () => {
    const { squares, warnings } = accepted(file('group-number-as-tax.csv'));
    expect(squares[6].amount).toBe(150);
    expect(warnings).toContainEqual(expect.stringMatching(/spare colours are given to 1, 2, 3 and 4/));
    expect(asked(file('group-number-as-tax.csv', (text) => text.replace(',7,150', ',7,')))).toEqual([
      'cell A8: the tax square Bin Tax has no amount',
    ]);
  });

  test.each([
    ['Light Blue', 'Blue'],
    ['hellblau', 'blau'],
    ['celeste', 'azul'],
    ['Navy', 'Dark blue'],
    ['Green', 'Light green'],
    ['rose', 'rose clair'],
  ])('%s and %s can be told apart', (...names) => {
    const sheet = file('blue-beside-light-blue.csv', (text) =>
      text.replace(/,(Light )?Blue/g, (_, light) => `,${names[light ? 0 : 1]}`),
    );
    const [one, other] = names.map((name) => [
      ...Buffer.from(accepted(sheet).groupColours[name].slice(1), 'hex'),
    ]);
    expect(Math.hypot(...one.map((channel, at) => channel - other[at]))).toBeGreaterThan(35);
  });

  test('utilities are known by their names, and buses ask', () => {
    const sheet = file('utilities-become-stations.csv');
    expect(asked(sheet)).toEqual([
      'cell A12: nothing says what kind of square "Number 9 Bus" is',
      'cell A16: nothing says what kind of square "Night Bus" is',
    ]);
    const { draft } = answered([sheet], () => 'station');
    expect([count(draft, 'station'), count(draft, 'utility')]).toEqual([2, 2]);
  });

  test.each(['Lose a turn', 'Pay day', 'Tax refund', 'Passe ton tour', 'Aussetzen', 'Pierde un turno'])(
    'the kind of %s asks',
    (name) => {
      const sheet = file('lose-a-turn-square.csv', (text) => text.replace('Lose a turn', name));
      expect(asked(sheet)).toEqual([`cell A8: nothing says what kind of square "${name}" is`]);
      expect(answered([sheet], () => 'freeParking').draft.squares[6]).toEqual({ name, kind: 'freeParking' });
    },
  );

  test('an unknown type asks once, or for each square if they differ', () => {
    const sheet = file('french-board.csv', (text) =>
      text.replace(/(Tombola|Aubaine);Carte/g, 'Le $1 du jour;Pochette'),
    );
    expect(asked(sheet)).toEqual(['cell B4: nothing says what kind of square "Pochette" is']);
    expect(kinds(answered([sheet], () => 'card').draft)).toBe(SIXTEEN);
    const reply = ({ problem }) =>
      /Pochette/.test(problem) ? 'each' : /Tombola/.test(problem) ? 'card' : 'freeParking';
    expect(kinds(answered([sheet], reply).draft)).toBe(SIXTEEN.replace(/card street$/, 'freeParking street'));
  });

  test('streets with no groups ask for them, and one may prove a station', () => {
    const sheet = file('one-rent-becomes-stations.csv');
    expect(asked(sheet)).toEqual(Array(9).fill(expect.stringMatching(/^cell A\d+: .* has no group$/)));
    const { draft } = answered([sheet], ({ problem }) => (/Ivy Lane/.test(problem) ? 'station' : undefined));
    expect([kinds(draft), Object.keys(draft.groupColours)]).toEqual([SIXTEEN, ['Brown', 'Blue', 'Purple']]);
  });

  test.each([
    ['one rent', (text) => text, 2],
    ['only prices', (text) => text.replace(/,[^,\n]*$/gm, ''), suggestedRents(60)[0]],
  ])('a board with %s is given suggested rents, and says so', (_, change, base) => {
    const board = accepted(file('one-rent-with-groups.csv', change));
    expect([kinds(board), board.squares[1].rents]).toEqual([SIXTEEN, suggestedRents(60).with(0, base)]);
    expect(board.warnings.slice(0, 2)).toEqual([
      expect.stringMatching(/rents .* prices suggest/),
      expect.stringMatching(/house costs .* prices suggest/),
    ]);
  });

  test('rents under unknown headings are not passed over for suggested ones', () => {
    const sheet = file('blue-beside-light-blue.csv', (text) =>
      text.replace(/houses?(?! cost)/g, 'huizen').replace('Hotel', 'Herberg'),
    );
    expect(problemsOf(sheet)).toEqual([expect.stringMatching(/some rents have no heading/)]);
    expect(answered([sheet]).draft.squares[1].rents).toEqual([2, 10, 30, 90, 160, 205, 250]);
  });

  test('a board that is short of squares can be filled out', () => {
    const sheet = file('blue-beside-light-blue.csv', (text) => text.replace(/Opportunity.*\n/, ''));
    expect(asked(sheet)).toEqual([expect.stringMatching(/but this has 15/)]);
    expect(answered([sheet])).toMatchObject({
      problems: [],
      draft: { squares: { 15: { kind: 'freeParking' } } },
    });
  });

  test('a board with no jail opens, with its problem', () => {
    const imported = importBoard([
      file('french-board.csv', (text) => text.replace('Prison;Prison', 'Repos;Parking')),
    ]);
    expect([imported.draft.squares.length, imported.problems]).toEqual([
      16,
      [expect.stringMatching(/no jail/)],
    ]);
  });
});

describe('the guess at the columns', () => {
  const RENTS = 'rent,rent1,rent2,rent3,rent4,hotel';
  test.each([
    [
      'whole-set-rent-as-house-cost.csv',
      'name,group,price,rent,,rent1,rent2,rent3,rent4,hotel',
      /Valley has no house cost/,
    ],
    ['board-guessed-as-cards.csv', 'name,colour,type,rent', /Aulnes has no price/],
    ['guess-that-cannot-be-pasted.csv', `name,group,price,,${RENTS},house-cost`],
    ['short-first-row.csv', `name,group,price,house-cost,${RENTS},`],
  ])('of %s is %s', (name, columns, problem = undefined) => {
    const { question } = importBoard([file(name)]);
    expect(question.columns.join()).toBe(columns);
    expect(importBoard([file(name)], { columns: [question] }).problems[0]).toEqual(
      problem && expect.stringMatching(problem),
    );
    expect(kinds(answered([file(name)], ({ guess }) => guess ?? '150').draft)).toBe(SIXTEEN);
  });

  test.each([
    ['whole-set-rent-as-house-cost.csv', 'name,group,price,rent,,rent1,rent2,rent3,rent4,hotel'],
    ['one-rent-with-groups.csv', 'name,group,price,rent'],
    ['one-rent-becomes-stations.csv', 'name,price,rent'],
  ])('of %s, headed in a language that the game lacks, is %s', (name, columns) => {
    const sheet = file(name, (text) => text.replace(/.*/, (line) => line.replace(/[^,]+/g, 'Sana')));
    expect(importBoard([sheet]).question).toMatchObject({
      firstRow: 2,
      columns: columns.split(',').map((one) => one || null),
    });
  });
});

describe('cards typed beneath the squares, with no headings', () => {
  const beneath = (...lines) => [file('french-board.csv', (text) => `${text}\n\n${lines.join('\n')}\n`)];

  test('are read under the name of their deck', () => {
    const lines = [
      'Gemeinschaftskarten',
      'Ein Eis ist zu wenig',
      'Zahle jedem 5 EUR',
      'Setze eine Runde aus',
    ];
    const { draft } = answered(beneath(...lines));
    const deck = Object.values(draft.decks).find((cards) => cards.length === 3);
    expect(deck.slice(1).map(({ effect }) => effect.kind)).toEqual(['payEach', 'missTurns']);
  });

  test('are named in a warning if they are in no deck', () => {
    expect(importBoard(beneath('Der Bus ist weg. Setze eine Runde aus')).warnings).toContainEqual(
      expect.stringMatching(/a row is not read: 20 "Der Bus ist weg/),
    );
  });
});
