// The parts that several of the window's requests share.

import * as z from 'zod';

export const idSchema = z.string().max(200);

/** The page is never told a dropped file's path, so it sends what the file holds. */
export const droppedFileSchema = z.strictObject({
  name: z.string().max(255),
  bytes: z.instanceof(Uint8Array),
});
