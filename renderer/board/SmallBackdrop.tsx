import type { Board } from '@property-tycoon/engine';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { request } from '../state/ipc';
import { Backdrop } from './Backdrop';

const WIDTH = 360;

/** One at a time, since each is whole in memory for a moment. */
let queue = Promise.resolve();

/** From its bytes, since the browser would keep an `<img>` at full size long after it had gone. */
async function shrunk(id: string): Promise<ImageBitmap> {
  const bytes = await request('boards:picture', id);
  return createImageBitmap(new Blob(bytes ? [new Uint8Array(bytes)] : []), {
    resizeWidth: WIDTH,
    resizeQuality: 'medium',
  });
}

/** A thumbnail's backdrop. A board's own picture is held only at this size. */
export function SmallBackdrop({ board }: { board: Board }): ReactNode {
  const { picture } = board;
  const ref = useRef<HTMLCanvasElement>(null);
  const [missing, setMissing] = useState<string>();
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || !picture) return;
    const context = canvas.getContext('bitmaprenderer')!;
    let isWanted = true;
    const draw = async (): Promise<void> => {
      if (!isWanted) return;
      const bitmap = await shrunk(picture);
      if (!isWanted) return bitmap.close();
      [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
      context.transferFromImageBitmap(bitmap);
    };
    queue = queue.then(draw).catch(() => setMissing(picture));
    return () => {
      isWanted = false;
      context.transferFromImageBitmap(null);
    };
  }, [picture]);
  if (!picture || picture === missing) return <Backdrop board={{ ...board, picture: undefined }} />;
  return <canvas className="poster own" ref={ref} />;
}
