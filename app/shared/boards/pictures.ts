// A board holds only its pictures' ids, so that they add nothing to an autosave, a view or a computer's thought.

import type { Board } from '@property-tycoon/engine';
import { imageDimensionsFromData } from 'image-dimensions';
import { PICTURE_LIMITS } from '../board-limits';
import { t } from '../language';

export type PictureUse = 'centre' | 'square';

/** Pictures as they travel in a file: by id, each a WebP in base 64. */
export type Pictures = Record<string, string>;

export type Pictured = Partial<Pick<Board, 'picture' | 'squares'>>;

/** By id. One that serves both ways counts as a square's, whose limits are the tighter. */
export function pictureUses({ picture, squares = [] }: Pictured): Map<string, PictureUse> {
  const uses = new Map<string, PictureUse>(picture ? [[picture, 'centre']] : []);
  for (const square of squares) if (square.picture) uses.set(square.picture, 'square');
  return uses;
}

/** Says so if a board names pictures that are not at hand. */
export function lostPictures(board: Pictured, pictures: Pictures = {}): string | undefined {
  const lost = [...pictureUses(board).keys()].filter((id) => !(id in pictures)).length;
  if (lost === 0) return undefined;
  return t(
    '{lost, plural, one {One of the board’s pictures is missing, and the usual drawing stands in.} other {# of the board’s pictures are missing, and the usual drawings stand in.}}',
    { lost },
  );
}

/** Why a player's file is not to be decoded, judged by its header alone. */
export function sourceProblem(bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return t('the file is empty');
  const header = imageDimensionsFromData(bytes);
  if (!header) return t('this is not a PNG, JPEG or WebP picture');
  const { type, width, height } = header;
  if (!['png', 'jpeg', 'webp'].includes(type))
    return t('{format} pictures cannot be read: save it as PNG, JPEG or WebP', {
      format: type.toUpperCase(),
    });
  if (width * height <= PICTURE_LIMITS.megapixels * 1e6) return undefined;
  return t(
    'at {width, number} by {height, number} pixels it is over the limit of {most} million',
    { width, height, most: PICTURE_LIMITS.megapixels },
    'a picture',
  );
}

/** Why bytes are not what scaling down would have made. */
export function scaledProblem(bytes: Uint8Array, use: PictureUse): string | undefined {
  const { side, kilobytes } = PICTURE_LIMITS[use];
  if (bytes.length > kilobytes * 1000)
    return t('the picture is larger than the limit of {kilobytes} kB', { kilobytes });
  const header = imageDimensionsFromData(bytes);
  if (header?.type !== 'webp') return t('the picture is not a WebP');
  if (Math.max(header.width, header.height) <= side) return undefined;
  return t('the picture is larger than the limit of {side, number} pixels a side', { side });
}
