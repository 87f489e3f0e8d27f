// A square's kind is what its row says. Where it says nothing for certain, the author is asked.

import type { Square } from '@property-tycoon/engine';
import { KIND_NAMES } from '../../shared/boards/columns';
import { keyOf, nearlySame, oneSlipApart, quoted } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { t } from '../../shared/language';
import { numbersIn } from '../../shared/wording/amounts';
import { meaningsOf, means } from '../../shared/wording/gloss';
import { usualDeck } from '../../shared/wording/places';
import { colourNamed } from './colours';
import type { RentNote } from './notes';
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
  goToJail: /^(?:(?:go|move) ?)?(?:directly )?to ?(?:the )?(?:jail|gaol|prison)$/,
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
  const meanings = texts
    .flatMap(meaningsOf)
    .map((one) => one.replace(/^square (?:of )?| (?:square|space|tile)$/, ''));
  const slip =
    signs === WORDS &&
    meanings.find((one) => ['station', 'utilities'].some((word) => oneSlipApart(one, word)));
  const [kind] = meanings.flatMap((one) =>
    (Object.keys(signs) as Kind[]).filter((kind) => signs[kind]?.test(one)),
  );
  return kind ?? (slip ? (slip.includes('a') ? 'station' : 'utility') : undefined);
}

export const kindCalled = (text: string): Kind | undefined => kindIn([text], WORDS);
const nounOf = ({ name }: SquareRow): Kind | undefined =>
  kindIn([name.replace(/[(:].*|\P{L}+$/u, '')], NOUNS);
const isGeneric = (type: string): boolean => means(type, /^(?:property|street|site|deed|normal)$/);

export function groupOf(row: SquareRow): string | undefined {
  const typed = row.texts('kind').find((text) => !isGeneric(text));
  return row.text('group') ?? row.text('colour') ?? (row.hasColumn('group') ? undefined : typed);
}

/** Rents given as a list in one cell. */
export function listedRents(row: SquareRow): number[] | undefined {
  return row
    .texts('rent', 'action')
    .map(numbersIn)
    .find(({ length }) => length === 6 || length === 7);
}

/** How much a row tells of a street: a price, a rent too, or the rents with buildings. */
function fullness(row: SquareRow): number {
  if (/^(?:no?|false|f|0|✗|✘)$/i.test(row.cells('buyable')[0]?.text ?? '')) return 0;
  if (row.figure('hotel') ?? listedRents(row) ?? (row.figure('rent1') && row.figure('rent4'))) return 3;
  return row.figure('rent')
    ? 2
    : Number(row.cells('price').some(({ text, broken }) => broken || /[1-9]/.test(text)));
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
  const draws =
    row.text('deck') ??
    row.texts('name', 'kind', 'group', 'action').some((text) => usualDeck(unnumbered(text)) >= 0);
  if (fullness(row) > 0) return done === 'tax' && !row.text('buyable') ? done : undefined;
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
    const fellows = group ? rows.filter((other) => groupOf(other) === group) : [row];
    const isStreet = (one: SquareRow): boolean =>
      fullness(one) === fullest && !nounOf(one) && (!!group || !hasGroups);
    const isAmongStreets =
      group && fellows.some((one) => isStreet(one) && (said[rows.indexOf(one)] ?? 'street') === 'street');
    const stem = keyOf(group ?? '').replace(/(?:ies|es|s|y)$/, '');
    const noted = /\D\D/.test(stem) && notes.find(({ text }) => keyOf(text).includes(stem))?.kind;
    if (fullness(row) === 0)
      return (
        nounOf(row) ?? (isAmongStreets && row.texts('kind', 'price').length === 0 ? 'street' : undefined)
      );
    if (isAmongStreets && (fullness(row) === fullest || !nounOf(row))) return noted || 'street';
    return noted || (nounOf(row) ?? (isStreet(row) ? 'street' : undefined));
  });
}

/** Settles the rest: by a deck's name, or by asking once about each word that is not known. */
export function askKinds(rows: SquareRow[], kinds: (Kind | undefined)[], decks: string[]): void {
  const cornerAt = (at: number): Kind | undefined => CORNERS[at / (rows.length / 4)];
  for (const [at, row] of rows.entries()) {
    if (kinds[at] ?? fullness(row) > 0) continue;
    const jail = rows[kinds.indexOf('jail')]?.name.split('/')[0];
    if (decks.some((deck) => nearlySame(deck, unnumbered(row.name)))) kinds[at] = 'card';
    else if (
      jail &&
      row.texts('name', 'action', 'group').some((text) => keyOf(text) === `goto${keyOf(jail)}`)
    )
      kinds[at] = 'goToJail';
    else if (cornerAt(at) === 'jail' && !jail && !row.text('action')) {
      kinds[at] = 'jail';
      row.warn('name', t('{name} is taken to be the jail, from its corner', { name: row.name }));
    }
  }
  const choices = Object.entries(KIND_NAMES).map(([kind, name]): [string, string] => [kind, name()]);
  const ask = (open: number[], fields: ('kind' | 'group' | 'name')[]): void => {
    const fieldOf = (at: number): (typeof fields)[number] =>
      fields.find((field) =>
        rows[at].texts(field).some((word) => !isGeneric(word) && !/^\d+$/.test(word) && !colourNamed(word)),
      ) ?? 'name';
    for (const members of groupBy(open, (at) => keyOf(rows[at].text(fieldOf(at)) ?? `${at}`)).values()) {
      const [row, field] = [rows[members[0]], fieldOf(members[0])];
      const unsold = row.text('amount') ? 'tax' : cornerAt(members[0]);
      const guess = fullness(row) === 0 ? unsold : members.length > 2 ? 'station' : undefined;
      const differ: typeof choices =
        field !== 'name' && members.length > 1 ? [['each', t('They differ: ask about each')]] : [];
      const cause = t('nothing says what kind of square {name} is', {
        name: quoted(row.text(field) ?? row.name),
      });
      row.lacking('kind');
      const answer = row
        .place(field)
        .ask(cause, { choices: [...choices.slice(members[0] === 0 ? 0 : 1), ...differ], guess });
      if (answer === 'each') ask(members, ['name']);
      else for (const at of members) kinds[at] = answer as Kind | undefined;
    }
  };
  ask(
    [...rows.keys()].filter((at) => !kinds[at]),
    ['kind', 'group', 'name'],
  );
}
