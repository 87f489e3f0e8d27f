import { use, useEffect, useMemo, useReducer } from 'react';
import { CANVAS_ART, type CanvasArt } from './files';

export type Images = Record<CanvasArt, HTMLImageElement>;

async function loadImage([name, url]: [string, string]): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return [name, image];
}

async function loadAll(): Promise<Images> {
  // A canvas does not redraw when a font arrives, so each is asked for first, with its accented letters.
  const faces = ['400 1px Limelight', '400 1px Cabin', '700 1px Cabin', '600 1px "Cabin Condensed"'];
  const fonts = Promise.all(faces.map((face) => document.fonts.load(face, 'AŁạ')));
  const images = await Promise.all(Object.entries(CANVAS_ART).map(loadImage));
  await fonts;
  return Object.fromEntries(images) as Images;
}

let loading: Promise<Images> | undefined;

export function loadImages(): Promise<Images> {
  return (loading ??= loadAll());
}

/** Suspends until the pictures and fonts for the canvases are ready. */
export function useImages(): Images {
  return use(loadImages());
}

/** One of the player's pictures: undefined while it loads, and null if there is none or it has gone missing. */
export function useOwnPicture(id: string | undefined): HTMLImageElement | null | undefined {
  const image = useMemo(() => (id ? Object.assign(new Image(), { src: `${id}.webp` }) : null), [id]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => void image?.decode().then(redraw, redraw), [image]);
  if (image && !image.complete) return undefined;
  return image?.naturalWidth ? image : null;
}
