// The rents of streets, stations and utilities, from their rows and from the notes round the table.

import { STANDARD_BOARD } from '@property-tycoon/engine';
import { suggestedRents } from '../../shared/boards/rents';
import { phrase, t } from '../../shared/language';
import { numberIn, numbersIn, withKnownSign } from '../../shared/wording/amounts';
import { sentencesOf } from '../../shared/wording/reading';
import type { Place } from '../sheets/report';
import type { Cell, Sheet } from '../sheets/sheet';
import { labelOf, RENT_FIELDS, type Field } from './headings';
import type { SquareRow } from './square-row';

type ScaledKind = keyof typeof SCALE_KEYS;
/** A remark outside the tables: one cell, with any figures that stand in the cells after it. */
export type Note = { text: string; place: Place; sheet: Sheet; cells: Cell[] };
/** What a note says of the rent for a number of stations or utilities held. */
export type RentNote = Note & { kind: ScaledKind; held: number; value: number };

const [MAX_NOTES, MAX_NOTE_LENGTH] = [500, 400];
/** A larger figure beside a utility is a sum of money, not a multiplier of the dice. */
const MAX_LIKELY_MULTIPLIER = 20;
const HELD =
  '(both|\\d+|single|(?:a|all)(?= (?:station|utilit)))(?= (?!times?|x|dice|the dice|rent|per|is|if|for|with|when)[^ .,£\\d]+ )';
const ON_STATIONS = /\b(?:stations?|rail(?:road|way)s?|(?:own|hold)\w* .*rent)\b/;
const VALUES = {
  station: '£(\\S+)|(?:rent(?: is)?|,) (\\d+|NaN)(?! stations?)',
  utility: '(\\d+) (?:times?|x)|(?:x|by|times|rent is|(?<=owned |utility |utilities ),) (\\d+)(?! utilit)',
};

export const SCALE_KEYS = { station: 'stationRents', utility: 'utilityMultipliers' } as const;
const NONE_GIVEN = {
  station: phrase('no station rents are given, so the standard board’s are used: {figures}'),
  utility: phrase('no utility rents are given, so the standard board’s are used: {figures} times the dice'),
};
const SHARED = phrase(
  'squares of this kind all have the same rents ({figures}), so those of {name} are not used',
);
const UNHEADED = phrase('some rents have no heading, and some figures are under none that is known');

export function notesOf(sheets: Sheet[], sign?: string): Note[] {
  const notes: Note[] = [];
  for (const sheet of sheets)
    for (const { number, cells } of sheet.rest)
      for (const [at, { text, column }] of cells.entries())
        if (at > 0 && numberIn(text.replace(/^[x×] ?| ?[x×]$/i, '')) !== undefined)
          notes[notes.length - 1].text += ` : ${text}`;
        else notes.push({ text: withKnownSign(text, sign), place: sheet.at(number, column), sheet, cells });
  return notes.filter(({ text }) => /\d/.test(text) && text.length <= MAX_NOTE_LENGTH).slice(0, MAX_NOTES);
}

export function rentsIn(note: Note): RentNote[] {
  const [, label = '', scale] = /^(\D+?)[ :]*(\d.*)$/.exec(note.text.replace(/\p{Sc}/gu, '')) ?? [];
  const labelled = labelOf(label);
  if ((labelled === 'station' || labelled === 'utility') && !/\p{L}{6}|own/iu.test(scale))
    return numbersIn(scale).map((value, at) => ({ ...note, kind: labelled, held: at + 1, value }));
  const whole = (pattern: string): RegExp => new RegExp(`(?<=^| )(?:${pattern})(?= )`, 'g');
  const figures = (line: string, pattern: string): string[] =>
    [...line.matchAll(whole(pattern))].flatMap((match) => match.slice(1).filter(Boolean));
  for (const { line } of sentencesOf(note.text, {})) {
    const kind = /\b(?:dice|die|roll|rolled|utility|utilities)\b/.test(line) ? 'utility' : 'station';
    const values = figures(line, VALUES[kind]);
    const held = figures(line.replace(whole(VALUES[kind]), 'rent'), HELD);
    const all = kind === 'utility' ? 2 : 4;
    const count = (word: string): number => ({ a: 1, single: 1, both: 2, all })[word] ?? Number(word);
    const isRent = kind === 'utility' || ON_STATIONS.test(line);
    if (isRent && held.length > 0 && held.length === values.length)
      return held.map((word, at) => ({ ...note, kind, held: count(word), value: Number(values[at]) }));
  }
  return [];
}

/** Six rents become seven: five houses earn halfway to the hotel's rent, rounded down to £5, but no less than four. */
export function withFifthHouse(rents: number[]): number[] {
  const halfway = Math.floor((rents[4] + rents[5]) / 10) * 5;
  return rents.length === 6 ? rents.toSpliced(5, 0, Math.max(rents[4], halfway)) : rents;
}

/** A street's rents. With no column for one, or none at all in its row, the price suggests them. */
export function rentsOf(row: SquareRow, price: number): number[] | undefined {
  if (row.listedRents && !row.hasColumn('hotel')) return withFifthHouse(row.listedRents);
  const fields = RENT_FIELDS.filter((field) => field !== 'rent5' || row.gives(field) || !row.gives('hotel'));
  const isBuilt = RENT_FIELDS.slice(1).some((field) => row.gives(field));
  const usual = suggestedRents(Math.max(price, isBuilt ? 0 : (row.figure('rent') ?? 0) * 5));
  const rents = fields.map((field) => {
    const [likely, isHeaded] = [usual[RENT_FIELDS.indexOf(field)], row.hasColumn(field)];
    if (row.gives(field) || (isBuilt && isHeaded && field !== 'rent5')) return row.amount(field, likely);
    if (!isHeaded && row.hasStrayFigures) return row.lacking(field) && row.sheet.at().refuse(UNHEADED());
    row.sheet.at().warn(t('some rents are not given, so those that the prices suggest are used'));
    return likely;
  });
  return rents.every((rent) => rent !== undefined) ? withFifthHouse(rents) : undefined;
}

function fromRow(row: SquareRow, kind: ScaledKind): number[] {
  const figures = (fields: Field[]): number[] => fields.flatMap((field) => row.figure(field) ?? []);
  const own = figures([...row.columns.keys()].filter((field) => field.startsWith('held')).sort());
  // The rent for one held may stand both as the base rent and under "1 house".
  const spread = figures(RENT_FIELDS.slice(Number(row.figure('rent') === row.figure('rent1')), 5));
  const listed = spread.length > 0 ? spread : numbersIn(row.text('rent')?.replace(/.*note.*/i, '') ?? '');
  const isScale = listed.length > 1 && (kind === 'station' || listed[0] <= MAX_LIKELY_MULTIPLIER);
  return own.length > 0 ? own : isScale ? listed : [];
}

/** The stations' rents or the utilities' multipliers, by the number held. */
export function scaleOf(kind: ScaledKind, rows: SquareRow[], notes: RentNote[]): number[] {
  const noted: number[] = [];
  const ofKind = notes.filter((note) => note.kind === kind && note.held > 0).sort((a, b) => a.held - b.held);
  for (const { held, value, place, sheet, cells } of ofKind) {
    const next = noted.length + 1;
    sheet.take(cells);
    if (held > next) place.refuse(t('the notes give no rent for {next} held', { next }));
    if ((noted[Math.min(held, 100) - 1] ??= value) !== value)
      place.refuse(t('the notes give two rents for {held} held', { held }));
  }
  const [own, key] = [rows.map((row) => fromRow(row, kind)), SCALE_KEYS[kind]];
  const given = [noted, ...own].find(({ length }) => length > 0);
  const scale = given ?? STANDARD_BOARD[key];
  const figures = scale.join(', ');
  const odd = rows.find((row, at) =>
    own[at].length > 0 ? own[at].join(', ') !== figures : (row.figure('rent') ?? scale[0]) !== scale[0],
  );
  odd?.warn('rent', SHARED({ figures, name: odd.name }));
  if (!given && !odd) rows[0]?.sheet.at().warn(NONE_GIVEN[kind]({ figures }), (draft) => draft[key]);
  return scale;
}
