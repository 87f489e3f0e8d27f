// Pictures are decoded here, in the sandboxed page. The main process only ever sees what this makes of them.

import { PICTURE_LIMITS } from '../../../app/shared/board-limits';
import { sourceProblem, type PictureUse } from '../../../app/shared/boards/pictures';
import { checkSize } from '../../../app/shared/file-size';
import { t } from '../../../app/shared/language';
import { RefusedFile } from '../../../app/shared/refused-file';
import { request } from '../../state/ipc';

const QUALITY = 0.82;
const SHRINK = 0.8;

/** Upright, as its EXIF data says, which is then left behind with any place and time. */
async function decoded(file: File): Promise<ImageBitmap> {
  const refuse = (cause: string): never => {
    throw new RefusedFile(file.name, [cause]);
  };
  checkSize(file.name, file.size, PICTURE_LIMITS.megabytes);
  const bytes = await file
    .arrayBuffer()
    .catch(() => refuse(t('this is a folder, or a file that cannot be read')));
  const problem = sourceProblem(new Uint8Array(bytes));
  if (problem) refuse(problem);
  return createImageBitmap(new Blob([bytes]), { imageOrientation: 'from-image' }).catch(() =>
    refuse(t('the picture is damaged or cut short')),
  );
}

/** A picture too busy to fit its bytes at full size is made smaller until it does. */
async function scaled(picture: ImageBitmap, use: PictureUse): Promise<Blob> {
  const { side, kilobytes } = PICTURE_LIMITS[use];
  for (let scale = Math.min(1, side / Math.max(picture.width, picture.height)); ; scale *= SHRINK) {
    const [width, height] = [picture.width, picture.height].map((length) =>
      Math.max(1, Math.round(length * scale)),
    );
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d');
    if (!context) throw new Error(t('There is not enough memory to scale the picture.'));
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, width, height);
    const blob = await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
    if (blob.size <= kilobytes * 1000) return blob;
  }
}

/** Scales a player's file down and stores it. Gives its id. */
export async function addPicture(file: File, use: PictureUse): Promise<string> {
  const picture = await decoded(file);
  const blob = await scaled(picture, use).finally(() => picture.close());
  return request('boards:addPicture', { use, bytes: new Uint8Array(await blob.arrayBuffer()) });
}
