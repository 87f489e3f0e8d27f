// A square's kind is what its row says. Where it says nothing for certain, the author is asked.

import type { Square } from '@property-tycoon/engine';
import { KIND_NAMES } from '../../shared/boards/columns';
import { keyOf, nearlySame, quoted } from '../../shared/boards/names';
import { groupBy, mapValues } from '../../shared/collections';
import { t } from '../../shared/language';
import { meaningsOf, means } from '../../shared/wording/gloss';
import { usualDeck } from '../../shared/wording/places';
import { colourNamed } from './colours';
import type { Field } from './headings';
import type { RentNote } from './rents';
import type { SquareRow } from './square-row';

export type Kind = Square['kind'];
type Signs = Partial<Record<Kind, RegExp>>;

/** As the whole of a type, a group or a name. */
const WORDS: Signs = {
  go: /^(?:go|start)$/,
  street: /^streets?$/,
  station: /^(?:train |rail ?(?:way)? ?)?(?:stations?|rail ?roads?|railways?|rail|transport|trains?)$/,
  utility: /^util(?:s|ity|ities|itys)?$/,
  card: /^(?:(?:take|draw) ?(?:a )?)?cards?$/,
  tax: /^tax(?:es)?$/,
  goToJail: /^(?:(?:go|move) ?(?:you )?(?:directly )?(?:to ?)?|to ?)(?:the )?(?:jail|gaol|prison)$/,
  jail: /^(?:in )?(?:jail|gaol|prison)$|^(?:jail .*|just ?|zzz (?:to )?|of )?visiting(?: .*jail)?$/,
  freeParking: /^(?:free ?)?parking$/,
};
/** In an action. */
const DOINGS: Signs = {
  goToJail: /\b(?:go|goes|sen[dt]|moves?)(?: \w+){0,2} to (?:the )?(?:jail|gaol|prison)/,
  freeParking:
    /^(?:player )?collects? (?:\w+ ){0,2}(?:fines?|pot|jackpot)|^(?:player )?collect.* free parking$/,
  card: /\b(?:takes?|draws?|picks?)\b.*\bcards?\b|^draw\b/,
  tax: /^(?:player )?(?:pays?|fined?|loses?) .*\d(?! ?(?:turn|go))/,
};
/** The noun that a name is about: its last in English and German, and its first in Spanish and French. */
const NOUNS: Signs = {
  utility:
    /^(?=.*\b(?:water|electric|power|gas))(?:utility .*|.*(?:works|\b(?:company|co|utility|station|plant)))$/,
  station: /^(?!street ).*(?<!of |of the )\b(?:station|railroad)$|^station (?:of|zzz)\b/,
  tax: /^(?!street ).*\btax$|^tax (?:of|to|zzz)\b/,
};
const CORNERS: Kind[] = ['go', 'jail', 'freeParking', 'goToJail'];

function kindIn(texts: string[], signs: Signs): Kind | undefined {
  const bare = (meaning: string): string => meaning.replace(/^square (?:of )?| (?:square|space|tile)$/, '');
  const meanings = texts.flatMap(meaningsOf).map(bare);
  const kinds = Object.keys(signs) as Kind[];
  return meanings.flatMap((one) => kinds.filter((kind) => signs[kind]?.test(one)))[0];
}

export const kindCalled = (text: string): Kind | undefined => kindIn([text], WORDS);
const nounOf = ({ name }: SquareRow): Kind | undefined =>
  kindIn([name.replace(/[(:].*|\P{L}+$/u, '')], NOUNS);
/** A type or a group that may be the author's own word for a kind of square. */
const isTelling = (word: string): boolean =>
  !means(word, /^(?:property|street|site|deed|normal|\d+)$/) && !colourNamed(word);

export const groupOf = (row: SquareRow): string | undefined =>
  row.text('group') ?? row.text('colour') ?? row.texts('kind').find(colourNamed);

/** How much a row tells of a street: a price, a rent too, or the rents with buildings. */
function fullness(row: SquareRow): number {
  if (/^(?:no?|false|f|0|✗|✘)$/i.test(row.cells('buyable')[0]?.text ?? '')) return 0;
  if (row.figure('hotel') ?? row.listedRents ?? (row.figure('rent1') && row.figure('rent4'))) return 3;
  const isPriced = row.cells('price').some(({ text, broken }) => broken || /[1-9]/.test(text));
  return row.figure('rent') ? 2 : Number(isPriced);
}

/** What a row says in so many words. */
function saidKind(row: SquareRow, at: number): Kind | undefined {
  const [typed, named] = [kindIn(row.texts('kind'), WORDS), kindCalled(row.name)];
  const grouped = kindIn(row.texts('group', 'colour'), WORDS);
  if (typed) return typed;
  if (grouped === 'station' || grouped === 'utility') return grouped;
  if (fullness(row) === 3) return 'street';
  if (at === 0 && (named === 'go' || fullness(row) === 0)) return 'go';
  // A usual name outranks a loose label, such as the group "Jail" beside Go to Jail.
  if (named && CORNERS.includes(named)) return named;
  const done =
    kindIn(row.texts('action', 'group', 'kind'), DOINGS) ?? (grouped === 'street' ? undefined : grouped);
  if (fullness(row) > 0) return done === 'tax' && !row.text('buyable') ? done : undefined;
  const labels = row.texts('name', 'kind', 'group', 'action').map(unnumbered);
  const draws = row.text('deck') ?? labels.some((text) => usualDeck(text) >= 0);
  return done ?? (draws ? 'card' : row.figure('tax') ? 'tax' : named);
}

export const unnumbered = (name: string): string =>
  name.replace(/[\s#(]+\d+\)?$|\s+(?:cards?|square|space)$/i, '');

/** Each square's kind, where its row, its group or the notes tell. */
export function kindsOf(rows: SquareRow[], notes: RentNote[]): (Kind | undefined)[] {
  const said = rows.map(saidKind);
  const fullest = Math.max(1, ...rows.map(fullness));
  const hasGroups = rows.some((row) => fullness(row) === fullest && groupOf(row));
  return rows.map((row, at) => {
    // Some sheets give the type "Jail" to the square that leads there.
    const isOtherJail = said[at] === 'jail' && said.indexOf('jail') !== said.lastIndexOf('jail');
    if (isOtherJail && kindCalled(row.name) === 'goToJail') return 'goToJail';
    if (said[at]) return said[at];
    const group = groupOf(row);
    const fellows = rows.filter((one, other) => group && groupOf(one) === group && said[other] !== 'tax');
    const isFull = (one: SquareRow): boolean => fullness(one) === fullest && !nounOf(one);
    const stem = keyOf(group && isTelling(group) ? group : '').replace(/(?:ies|es|s|y)$/, '');
    const noted = stem.length > 1 && notes.find(({ text }) => keyOf(text).includes(stem))?.kind;
    if (fullness(row) === 0) return nounOf(row);
    if (fellows.some(isFull) && (fullness(row) === fullest || !nounOf(row))) return noted || 'street';
    const isPlain = isFull(row) && !hasGroups && !row.texts('kind').some(isTelling);
    return noted || (nounOf(row) ?? (isPlain ? 'street' : undefined));
  });
}

/** Settles the rest: by a deck's name, or by asking once about each word that is not known. */
export function askKinds(rows: SquareRow[], kinds: (Kind | undefined)[], decks: string[]): void {
  const cornerAt = (at: number): Kind | undefined => CORNERS[at / (rows.length / 4)];
  for (const [at, row] of rows.entries()) {
    if (kinds[at] ?? fullness(row) > 0) continue;
    const jail = rows[kinds.indexOf('jail')]?.name.split('/')[0];
    const leadsThere = row
      .texts('name', 'action', 'group')
      .map(keyOf)
      .includes(`goto${keyOf(`${jail}`)}`);
    if (decks.some((deck) => nearlySame(deck, unnumbered(row.name)))) kinds[at] = 'card';
    else if (leadsThere) kinds[at] = 'goToJail';
    else if (cornerAt(at) === 'jail' && !jail && !row.text('action')) {
      kinds[at] = 'jail';
      row.warn('name', t('{name} is taken to be the jail, from its corner', { name: row.name }));
    }
  }
  const { go, ...others } = mapValues(KIND_NAMES, (name) => name());
  others.freeParking = t('Free Parking: nothing happens, but the pot may be won');
  const ask = (open: number[], fields: Field[]): void => {
    const clueField = (at: number): Field =>
      fields.find((one) => rows[at].texts(one).some(isTelling)) ?? 'name';
    for (const members of groupBy(open, (at) => keyOf(rows[at].text(clueField(at)) ?? `${at}`)).values()) {
      const [first, { length }] = [members[0], members];
      const [row, field] = [rows[first], clueField(first)];
      const unsold = row.text('amount') ? 'tax' : cornerAt(first);
      const guess = fullness(row) === 0 ? unsold : length > 4 ? 'street' : length > 2 ? 'station' : undefined;
      const each = field !== 'name' && length > 1 && { each: t('They differ: ask about each') };
      const name = quoted(row.text(field) ?? row.name);
      const form = { choices: { ...(first === 0 && { go }), ...others, ...each }, guess };
      row.lacking('kind');
      const answer = row.place(field).ask(t('nothing says what kind of square {name} is', { name }), form);
      if (answer === 'each') ask(members, []);
      else for (const at of members) kinds[at] = answer as Kind | undefined;
    }
  };
  const open = [...rows.keys()].filter((at) => !kinds[at]);
  ask(open, ['kind', 'group']);
}
