import { useEffect, useMemo, useReducer } from 'react';

/** One of the player's pictures: undefined while it loads, and null if there is none or it has gone missing. */
export function useOwnPicture(id: string | undefined): HTMLImageElement | null | undefined {
  const image = useMemo(() => (id ? Object.assign(new Image(), { src: `${id}.webp` }) : null), [id]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => void image?.decode().then(redraw, redraw), [image]);
  if (image && !image.complete) return undefined;
  return image?.naturalWidth ? image : null;
}
