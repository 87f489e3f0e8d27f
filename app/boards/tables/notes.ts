import { keyOf } from '../../shared/boards/names';
import { listIn, numberIn } from '../../shared/wording/amounts';
import { Sentence } from '../../shared/wording/sentence';
import { placeOf, type Sheet } from '../sheets/sheet';
import { headingKey } from './headings';
import type { HouseCost } from './house-costs';

/** A remark outside the tables: one cell, with any figures that stand in the cells after it. */
export interface Note {
  text: string;
  place: string;
}

/** What one line says of the rent for a number of stations or utilities held. */
export interface RentNote extends Note {
  kind: 'station' | 'utility';
  held: number;
  value: number;
}

const MAX_NOTES = 500;
const MAX_NOTE_LENGTH = 400;

export function notesOf(sheets: Sheet[]): Note[] {
  const notes: Note[] = [];
  for (const sheet of sheets) {
    for (const { number, cells } of sheet.rows) {
      let last: Note | undefined;
      for (const { text, column } of cells) {
        if (last && numberIn(text.replace(/^[x×] ?| ?[x×]$/i, '')) !== undefined) last.text += ` : ${text}`;
        else notes.push((last = { text, place: placeOf(sheet, number, column) }));
      }
    }
  }
  return notes.filter(({ text }) => /\d/.test(text) && text.length <= MAX_NOTE_LENGTH).slice(0, MAX_NOTES);
}

function rentsIn(note: Note): RentNote[] {
  const sentence = new Sentence(note.text.replace(/×/g, ' x '));
  const dice = sentence.has('dice|die|roll|rolled|utility|utilities');
  if (!dice && !sentence.has('stations?|railroads?|railways?|(?:owns?|owned|holds?) .* rent')) return [];
  const kind = dice ? 'utility' : 'station';
  const scale = /^(?:station|utility) (?:rents?|multipliers?)\b[^\d]*(\d.*)$/i.exec(note.text)?.[1];
  if (scale && !/station|utilit|own/i.test(scale))
    return listIn(scale).map((value, at) => ({ ...note, kind, held: at + 1, value }));
  const counts = sentence.findAll(
    '(both|\\d+|single|(?:a|all)(?= (?:station|utilit)))(?= (?!times?|x|dice|the dice|rent|per|is|if|for|with|when)[^ .,£\\d]+ )',
  );
  const values = sentence.findAll(
    dice
      ? '(\\d+) (?:times?|x)|(?:x|by|times|rent is|(?<=owned |utility |utilities ),) (\\d+)(?! utilit)'
      : '£(\\d+)|(?:rent(?: is)?|,) (\\d+)(?! stations?)',
  );
  const held = counts.filter(
    (count) => !values.some(({ from, to }) => count.from >= from && count.from < to),
  );
  if (held.length !== values.length) return [];
  return held.map(({ groups: [count] }, at) => ({
    ...note,
    kind,
    held: { both: 2, single: 1, a: 1, all: dice ? 2 : 4 }[count ?? ''] ?? Number(count),
    value: Number(values[at].groups.find(Boolean)),
  }));
}

export function rentNotes(notes: Note[]): RentNote[] {
  return notes.flatMap(rentsIn);
}

/** "Houses on Brown and Blue cost £50". */
export function houseCostNotes(notes: Note[]): HouseCost[] {
  return notes.flatMap(({ text, place }) => {
    const sentence = new Sentence(text);
    if (!sentence.has('houses?') || !sentence.has('costs?|price|each|per') || sentence.has('rent')) return [];
    const amounts = sentence
      .findAll('£(\\d+)|, (\\d+)(?= $)')
      .map(({ groups }) => Number(groups.find(Boolean)));
    return new Set(amounts).size === 1 ? [{ groups: text, cost: amounts[0], place }] : [];
  });
}

/** "Income Tax is £200, and Super Tax is £100". */
export function taxInNotes(name: string, notes: Note[]): number | undefined {
  for (const { text } of notes) {
    const clause = text.split(/[;.] |, | and /).find((part) => keyOf(part).includes(keyOf(name)));
    const amounts = new Sentence(clause ?? '').findAll('£(\\d+)|(?:,|is) (\\d+)');
    if (amounts.length === 1) return Number(amounts[0].groups.find(Boolean));
  }
  return undefined;
}

/** The cell beside one that says "Board name". */
export function boardNameIn(sheets: Sheet[]): { name: string; place: string } | undefined {
  for (const sheet of sheets) {
    const row = sheet.rows.find(
      ({ cells }) => cells.length === 2 && /^(?:boardname|nameboard)$/.test(headingKey(cells[0].text)),
    );
    if (row) return { name: row.cells[1].text, place: placeOf(sheet, row.number, row.cells[1].column) };
  }
  return undefined;
}
