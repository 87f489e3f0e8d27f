// What has been worked out so far, a line at a time, so that a run that is stopped loses next to nothing.

import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { STANDARD_BOARD } from '../../engine/src';

const FOLDER = 'build/puzzles/notes';

export class Notebook<Note> {
  readonly notes: Note[];
  private readonly file: string;

  constructor(name: string) {
    mkdirSync(FOLDER, { recursive: true });
    this.file = `${FOLDER}/${name}.jsonl`;
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n').slice(0, -1) : [];
    const withBoard = (key: string, value: unknown): unknown => (key === 'board' ? STANDARD_BOARD : value);
    this.notes = lines.map((line) => JSON.parse(line, withBoard) as Note);
  }

  add(note: Note): void {
    const withoutBoard = (key: string, value: unknown): unknown => (key === 'board' ? null : value);
    appendFileSync(this.file, `${JSON.stringify(note, withoutBoard)}\n`);
    this.notes.push(note);
  }
}
