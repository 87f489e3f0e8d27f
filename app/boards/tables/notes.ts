import { keyOf } from '../../shared/boards/names';
import { numberIn, numbersIn, withKnownSign } from '../../shared/wording/amounts';
import { sentencesOf } from '../../shared/wording/reading';
import type { Place } from '../sheets/report';
import type { Sheet } from '../sheets/sheet';
import { labelOf } from './headings';

/** A remark outside the tables: one cell, with any figures that stand in the cells after it. */
export interface Note {
  text: string;
  place: Place;
}

/** What one line says of the rent for a number of stations or utilities held. */
export interface RentNote extends Note {
  kind: 'station' | 'utility';
  held: number;
  value: number;
}

const MAX_NOTES = 500;
const MAX_NOTE_LENGTH = 400;

export function notesOf(sheets: Sheet[], sign?: string): Note[] {
  const notes: Note[] = [];
  for (const sheet of sheets) {
    for (const { number, cells } of sheet.rest) {
      let last: Note | undefined;
      for (const { text, column } of cells) {
        const isFigure = numberIn(text.replace(/^[x×] ?| ?[x×]$/i, '')) !== undefined;
        const note = { text: withKnownSign(text, sign), place: sheet.at(number, column) };
        if (last && isFigure) last.text += ` : ${text}`;
        else notes.push((last = note));
      }
    }
  }
  return notes.filter(({ text }) => /\d/.test(text) && text.length <= MAX_NOTE_LENGTH).slice(0, MAX_NOTES);
}

/** The figures that a pattern of whole words finds in a note's line. */
export function figuresIn(line: string, pattern: string): string[] {
  return [...line.matchAll(new RegExp(`(?<=^| )(?:${pattern})(?= )`, 'g'))].flatMap((match) =>
    match.slice(1).filter(Boolean),
  );
}

const HELD =
  '(both|\\d+|single|(?:a|all)(?= (?:station|utilit)))(?= (?!times?|x|dice|the dice|rent|per|is|if|for|with|when)[^ .,£\\d]+ )';
const VALUES = {
  station: '£(\\S+)|(?:rent(?: is)?|,) (\\d+|NaN)(?! stations?)',
  utility: '(\\d+) (?:times?|x)|(?:x|by|times|rent is|(?<=owned |utility |utilities ),) (\\d+)(?! utilit)',
};

export function rentsIn(note: Note): RentNote[] {
  const [, label = '', scale] = /^(\D+?)[ :]*(\d.*)$/.exec(note.text.replace(/\p{Sc}/gu, '')) ?? [];
  const kind = labelOf(label);
  if ((kind === 'station' || kind === 'utility') && !/\p{L}{6}|own/iu.test(scale))
    return numbersIn(scale).map((value, at) => ({ ...note, kind, held: at + 1, value }));
  return (
    sentencesOf(note.text, {})
      .map(({ line }) => rentsInLine(note, line))
      .find(({ length }) => length > 0) ?? []
  );
}

function rentsInLine(note: Note, line: string): RentNote[] {
  const dice = /\b(?:dice|die|roll|rolled|utility|utilities)\b/.test(line);
  if (!dice && !/\b(?:stations?|railroads?|railways?|(?:owns?|owned|holds?) .*rent)\b/.test(line)) return [];
  const kind = dice ? 'utility' : 'station';
  const values = figuresIn(line, VALUES[kind]);
  const held = figuresIn(line.replace(new RegExp(`(?<=^| )(?:${VALUES[kind]})(?= )`, 'g'), 'rent'), HELD);
  if (held.length !== values.length) return [];
  const named: Record<string, number | undefined> = { both: 2, single: 1, a: 1, all: dice ? 2 : 4 };
  const counts = held.map((count) => named[count] ?? Number(count));
  return counts.map((count, at) => ({ ...note, kind, held: count, value: Number(values[at]) }));
}

/** "Income Tax is £200, and Super Tax is £100". */
export function taxInNotes(name: string, notes: Note[]): string | undefined {
  const clauses = notes.flatMap(({ text }) => text.split(/[;.] |, | and /));
  const named = clauses.filter((clause) => keyOf(clause).includes(keyOf(name)));
  return named
    .map((clause) => /\p{Sc} ?\d.*?(?=\.?$)|(?<=: |\bis )\d.*?(?=\.?$)/u.exec(clause)?.[0])
    .find(Boolean);
}
