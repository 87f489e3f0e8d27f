import { createHash } from 'node:crypto';
import path from 'node:path';
import { PICTURE_LIMITS } from '../shared/board-limits';
import {
  pictureUses,
  scaledProblem,
  type Pictured,
  type Pictures,
  type PictureUse,
} from '../shared/boards/pictures';
import { t } from '../shared/language';
import { ifPossible, RefusedFile } from '../shared/refused-file';
import { writeDurably } from './durable';
import { readBytes, systemCause } from './read';

/** It follows from the bytes, so no file can put a picture of its own in another's place. */
export function pictureId(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

/** Checks the `pictures` of a file, none of which is decoded, and gives those that its board uses. */
export function checkPictures(file: string, given: unknown, board: Pictured): Pictures | undefined {
  if (given === undefined) return undefined;
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new RefusedFile(file, [`pictures: ${t('must be an object of pictures by their ids')}`]);
  const pictures: Pictures = {};
  for (const [id, use] of pictureUses(board)) {
    const text = (given as Record<string, unknown>)[id];
    if (text === undefined) continue;
    const bytes = Buffer.from(typeof text === 'string' ? text : '', 'base64');
    const problem = pictureId(bytes) === id ? scaledProblem(bytes, use) : t('the picture is damaged');
    if (problem) throw new RefusedFile(file, [`pictures.${id}: ${problem}`]);
    pictures[id] = bytes.toString('base64');
  }
  return pictures;
}

/** The pictures of every board and game in a data folder, each written once. */
export class PictureStore {
  constructor(private readonly dataFolder: string) {}

  /** Keeps a picture that the window has scaled down, and gives its id. */
  add(bytes: Uint8Array, use: PictureUse): string {
    const problem = scaledProblem(bytes, use);
    if (problem) throw new RefusedFile(t('The picture'), [problem]);
    const id = pictureId(bytes);
    this.write(id, bytes);
    return id;
  }

  /** Keeps what `checkPictures` has passed. */
  unpack(pictures: Pictures = {}): void {
    for (const [id, text] of Object.entries(pictures)) this.write(id, Buffer.from(text, 'base64'));
  }

  /** Those of a board's pictures that are here, for a file that is to travel. */
  pack(board: Pictured): Pictures {
    const found = [...pictureUses(board).keys()].flatMap((id) => {
      const bytes = this.read(id);
      return bytes ? [[id, bytes.toString('base64')] as const] : [];
    });
    return Object.fromEntries(found);
  }

  read(id: string): Buffer | undefined {
    const bytes = ifPossible(() => readBytes(this.fileOf(id), PICTURE_LIMITS.megabytes));
    return bytes && pictureId(bytes) === id ? bytes : undefined;
  }

  private write(id: string, bytes: Uint8Array): void {
    if (this.read(id)) return;
    try {
      writeDurably(this.fileOf(id), bytes);
    } catch (error) {
      throw new RefusedFile(t('The picture'), [
        t('it could not be stored: {cause}', { cause: systemCause(error) }),
      ]);
    }
  }

  private fileOf(id: string): string {
    return path.join(this.dataFolder, 'pictures', `${id}.webp`);
  }
}
