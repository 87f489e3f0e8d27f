// The sheets here are model-written.

import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BACKDROPS } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { BUILT_IN_BOARDS } from '../../../app/boards/library';
import { boardAsWorkbook } from '../../../app/boards/workbook';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { ENGLISH, speak } from '../../../app/shared/language';
import { readCatalogue } from '../../../build/languages/catalogues';
import { arbitraryBoard } from './arbitrary-board';
import { accepted, boxedBoard, csv } from './sheets';

afterEach(() => speak(ENGLISH));

const TOWNS = {
  es: `N.º;Casilla;Grupo;Precio de compra;Coste por casa;Alquiler;Con 1 casa;Con 2 casas;Con 3 casas;Con 4 casas;Con hotel;Hipoteca
    Salida|Caja de Comunidad|Cárcel (solo de visita)|Impuesto sobre el capital|Parking gratuito|Estación del Norte|Compañía de Aguas|Ve a la cárcel|Suerte
    Marrón|Azul claro|Rojo|Azul oscuro
    Sueldo;300 €|Con 1 estación, el alquiler es 30 €|Con 2 estaciones, el alquiler es 70 €`,
  fr: `N°;Nom de la case;Couleur;Prix d’achat;Prix d’une maison;Terrain nu;Loyer avec 1 maison;Loyer 2 maisons;3 maisons;4 maisons;Loyer hôtel;Hypothèque
    Case Départ|Caisse de communauté|Prison / Simple visite|Impôts sur le revenu|Parc gratuit|Gare de l’Est|Compagnie de distribution d’électricité|Allez en prison|Chance
    marron|bleu ciel|rouge|bleu marine
    Salaire;300 €|Loyers des gares;30;70`,
  de: `Nr.;Straßenname;Farbgruppe;Kaufpreis;Hauskosten;Grundmiete;Miete mit 1 Haus;Miete 2 Häuser;3 Haeuser;4 Häuser;Miete mit Hotel;Hypothekenwert
    LOS|Gemeinschaftsfeld|Im Gefängnis / Nur zu Besuch|Einkommensteuer|Frei Parken|Südbahnhof|Elektrizitätswerk|Gehe ins Gefängnis|Ereignisfeld
    Braun|Hellblau|Rot|Dunkelblau
    Gehalt;300 €|Miete bei 1 Bahnhof: 30 €|Miete bei 2 Bahnhöfen: 70 €`,
};
const OTHERS = {
  0: 'go',
  2: 'card',
  4: 'jail',
  6: 'tax',
  8: 'freeParking',
  10: 'station',
  11: 'utility',
  12: 'goToJail',
  14: 'card',
};

describe.each(Object.entries(TOWNS))('in %s', (language, town) => {
  test.each(['utf8', 'cp1252'])('a town with no types imports from %s', (encoding) => {
    const [[headings], names, colours, notes] = town.split(/\n\s*/).map((line) => line.split('|'));
    const kinds = Array.from({ length: 16 }, (_, at) => OTHERS[at] ?? 'street');
    const rows = kinds.map((kind, at) =>
      kind === 'street'
        ? `${at + 1};Nr ${at};${colours[at >> 2]};200 €;100 €;16 €;80 €;220 €;600 €;800 €;1 000,00 €;100 €`
        : `${at + 1};${names.shift()};;${/tax|station|utility/.test(kind) ? '150 €' : ''}`,
    );
    const bytes = iconv.encode([headings, ...rows, '', ...notes].join('\r\n'), encoding);
    const board = accepted({ name: 'town.csv', bytes });
    const { Brown, Red, 'Deep blue': dark } = STANDARD_BOARD.groupColours;
    expect(board.squares.map(({ kind }) => kind)).toEqual(kinds);
    expect(Object.values(board.groupColours)).toEqual([Brown, '#a5d8ea', Red, dark]);
    expect(board).toMatchObject({
      squares: {
        1: { price: 200, houseCost: 100, rents: [16, 80, 220, 600, 800, 900, 1000] },
        2: { deck: 'potLuck' },
        6: { amount: 150 },
      },
      stationRents: [30, 70],
      salary: 300,
      currency: '€',
    });
  });

  const catalogue = readCatalogue(language);
  async function exported(board) {
    speak(catalogue);
    const bytes = await boardAsWorkbook(board);
    speak(ENGLISH);
    return { name: 'a.xlsx', bytes };
  }

  test.each(BUILT_IN_BOARDS)('the $id board’s workbook reads back in English', async ({ board }) => {
    expect(accepted(await exported(board))).toEqual({ ...board, warnings: [] });
  });

  test('so does that of any board', async () => {
    const terms = fc.record({
      backdrop: fc.constantFrom(...BACKDROPS.slice(1)),
      currencySide: fc.constantFrom('before', 'after'),
      currency: fc.constantFrom('€', 'kr', 'M'),
    });
    const comesBack = async (board, more) =>
      expect(accepted(await exported({ ...board, ...more }))).toEqual({
        ...board,
        ...more,
        warnings: expect.any(Array),
      });
    await fc.assert(fc.asyncProperty(arbitraryBoard, terms, comesBack), {
      seed: 1934,
      numRuns: 5,
      endOnFailure: true,
    });
  });

  test('every backdrop is known by its name', () => {
    speak(catalogue);
    const names = BACKDROPS.map((backdrop) => BACKDROP_NAMES[backdrop]());
    const board = (name) => accepted(csv([...boxedBoard(), [], ['Backdrop', name]]));
    expect(names.map((name) => board(name)).map((one) => [one.backdrop ?? 'town', one.warnings])).toEqual(
      BACKDROPS.map((one) => [one, []]),
    );
  });

  test('a workbook has none of the English headings or orders', async () => {
    const xml = strFromU8(unzipSync((await exported(STANDARD_BOARD)).bytes)['xl/sharedStrings.xml']);
    expect(xml).toMatch(catalogue.messages['House cost']);
    expect(xml).not.toMatch(/House cost|>Street<|Receive|Salary|Advance/);
  });
});

test.each(['standard', 'awkward'])(
  'the %s workbook of the first release is the board that it was',
  (name) => {
    const read = (extension) =>
      readFileSync(path.join(__dirname, `fixtures/workbooks-2/${name}.${extension}`));
    const board = accepted({ name: 'a.xlsx', bytes: read('xlsx') });
    expect({ ...board, warnings: [] }).toEqual({
      ...accepted({ name: 'a.json', bytes: read('json') }),
      warnings: [],
    });
  },
);
