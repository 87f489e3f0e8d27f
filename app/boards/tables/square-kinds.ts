import type { Square } from '@property-tycoon/engine';
import { colourNamed } from '../../shared/boards/colours';
import { keyOf, nearlySame, oneSlipApart, sameName, unCamelled, wordsOf } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { phrase, t } from '../../shared/language';
import { numbersIn } from '../../shared/wording/amounts';
import { KIND_NAMES } from '../../shared/wording/describe';
import { USUAL_DECKS } from './headings';
import type { RentNote } from './notes';
import type { SquareRow } from './square-row';

export type Kind = Square['kind'];

const STATION = /^(?:train|rail(?:way)?)?(?:stations?|railroads?|railways?|rail|transport|trains?)$/;
const UTILITY = /^util(?:s|ity|ities|itys)?$/;
const JAIL = '(?:jail|gaol|prison)';

const USUAL_NAMES: [Kind, RegExp][] = [
  ['goToJail', new RegExp(`^goto${JAIL}$`)],
  ['jail', new RegExp(`^(?:in)?${JAIL}$|justvisiting`)],
  ['freeParking', /^freeparking$/],
];

const SIGNS: [Kind, RegExp][] = [
  ['goToJail', new RegExp(`\\b(?:go|goes|sen[dt]|moves?)(?: \\w+){0,2} ?to ?${JAIL}|^(?:go)?to ?${JAIL}$`)],
  ['freeParking', /free ?parking|^parking$|collects? (?:\w+ ){0,2}(?:fines|pot|jackpot)/],
  ['card', /\b(?:take|takes|draw|draws|pick|picks)\b.*\bcards?\b|^(?:take|draw) ?cards?$|^cards?$|^draw\b/],
  ['jail', new RegExp(`\\b${JAIL}\\b|\\bvisiting\\b`)],
  ['tax', /\btax(?:es)?\b|^(?:player )?(?:pays?|fined?|loses?)\b/],
];

const RENTLESS = {
  station: phrase('{name} has no rents of its own, so it is taken to mean the stations'),
  utility: phrase('{name} has no rents of its own, so it is taken to mean the utilities'),
};

const spaced = (text: string): string => wordsOf(unCamelled(text)).join(' ');

export function buyable(row: SquareRow): boolean | undefined {
  const text = row.cells('buyable')[0]?.text ?? '';
  if (/^(?:y|yes|true|t|1|✓|✔)$/i.test(text)) return true;
  return /^(?:n|no|false|f|0|✗|✘)$/i.test(text) ? false : undefined;
}

export function groupOf(row: SquareRow): string | undefined {
  const typed = row.texts('kind').find((text) => !/^(?:property|street|site|deed|normal)$/i.test(text));
  return row.text('group') ?? row.text('colour') ?? (row.hasColumn('group') ? undefined : typed);
}

/** Rents given as a list in one cell. */
export function listedRents(row: SquareRow): number[] | undefined {
  return row
    .texts('rent', 'action')
    .map(numbersIn)
    .find(({ length }) => length === 6 || length === 7);
}

function deedKind(row: SquareRow): Kind | undefined {
  const labels = row.texts('kind', 'group', 'colour').map(keyOf);
  const says = (pattern: RegExp, word: string): boolean =>
    labels.some((label) => pattern.test(label) || oneSlipApart(label, word));
  if (says(STATION, 'station')) return 'station';
  if (says(UTILITY, 'utilities')) return 'utility';
  if (row.figure('hotel') || listedRents(row) || (colourNamed(groupOf(row) ?? '') && row.figure('rent')))
    return 'street';
  if (/\b(?:station|railroad)$/i.test(row.name)) return 'station';
  return row.figure('rent1') && row.figure('rent4') ? 'street' : undefined;
}

function otherKind(row: SquareRow, at: number): Kind | undefined {
  if (at === 0 && row.figure('price') === undefined) return 'go';
  // A usual name outranks a loose label, such as the group "Jail" beside Go to Jail.
  const usual = USUAL_NAMES.find(([, pattern]) => pattern.test(keyOf(row.name)))?.[0];
  if (usual) return usual;
  const clues = row.texts('action', 'group', 'name', 'kind').map(spaced);
  const [signed] = clues.flatMap((clue) => SIGNS.filter(([, sign]) => sign.test(clue)));
  if (signed) return signed[0];
  if (/^(?:go|start)$/i.test(row.name)) return 'go';
  if (row.text('deck') || USUAL_DECKS.some((deck) => clues.some((clue) => nearlySame(clue, deck))))
    return 'card';
  return row.figure('tax') ? 'tax' : undefined;
}

function statedKind(row: SquareRow): Kind | undefined {
  const kinds = Object.keys(KIND_NAMES) as Kind[];
  return row.texts('kind').flatMap((text) => kinds.filter((kind) => sameName(text, kind)))[0];
}

function isForSale(row: SquareRow, at: number): boolean {
  if (buyable(row) !== undefined) return buyable(row) === true;
  const priced = row.figure('price') !== undefined || row.cells('price').some(({ broken }) => broken);
  return deedKind(row) !== undefined || (priced && !otherKind(row, at));
}

/** Renamed stations and utilities have no rents of their own. The notes, or failing that their number, tell which. */
function settleRenamedDeeds(rows: SquareRow[], kinds: (Kind | undefined)[], notes: RentNote[]): void {
  const open = [...rows.keys()].filter((at) => !kinds[at] && isForSale(rows[at], at));
  const known = [...kinds];
  for (const members of groupBy(open, (at) => keyOf(groupOf(rows[at]) ?? '')).values()) {
    const first = rows[members[0]];
    const group = groupOf(first);
    const stem = keyOf(group ?? '').replace(/(?:ies|es|s|y)$/, '');
    const streets = rows.some((row, at) => known[at] === 'street' && groupOf(row) === group);
    const noted = stem.length > 1 ? notes.find(({ text }) => keyOf(text).includes(stem))?.kind : undefined;
    const byNumber = members.length > 2 ? 'station' : 'utility';
    const referred = members.every((at) => rows[at].text('rent') && rows[at].figure('rent') === undefined);
    const rentless =
      !members.some((at) => rows[at].figure('rent4')) && (referred || !colourNamed(group ?? ''));
    const kind = streets
      ? 'street'
      : (noted ?? (rentless && !known.includes(byNumber) ? byNumber : 'street'));
    if (!noted && kind !== 'street') first.warn('group', RENTLESS[kind]({ name: group ?? first.name }));
    for (const at of members) kinds[at] = kind;
  }
}

/** Each square's kind, where its own row or the notes tell. */
export function kindsOf(rows: SquareRow[], notes: RentNote[]): (Kind | undefined)[] {
  const stated = rows.map(statedKind);
  const hasJail = rows.some((row, at) => (stated[at] ?? 'jail') === 'jail' && otherKind(row, 1) === 'jail');
  const kinds = rows.map((row, at) => {
    // Some sheets give the type "Jail" to the square that leads there.
    const leadsThere = stated[at] === 'jail' && hasJail && otherKind(row, at) === 'goToJail';
    if (leadsThere && !stated.includes('goToJail')) return 'goToJail';
    return stated[at] ?? (isForSale(row, at) ? deedKind(row) : otherKind(row, at));
  });
  settleRenamedDeeds(rows, kinds, notes);
  return kinds;
}

/** Squares that say nothing of themselves: one named after a deck, or a renamed corner. */
export function settleOthers(rows: SquareRow[], kinds: (Kind | undefined)[], decks: string[]): void {
  const corners: Kind[] = ['go', 'jail', 'freeParking', 'goToJail'];
  for (const [at, row] of rows.entries()) {
    if (kinds[at] || deedKind(row) === 'street') continue;
    const corner = corners[at / (rows.length / 4)];
    const sendsAway = row.texts('name', 'action', 'group').some((text) => /^go (?:\w+ )?to\b/i.test(text));
    const fits = !row.text('action') || (corner === 'goToJail' && sendsAway);
    if (decks.some((deck) => nearlySame(deck, row.name))) kinds[at] = 'card';
    else if (corner && fits && !kinds.includes(corner)) {
      kinds[at] = corner;
      const [name, kind] = [row.name, KIND_NAMES[corner]()];
      row.warn('name', t('{name} is taken to be the {kind} square, from its corner', { name, kind }));
    }
  }
}
