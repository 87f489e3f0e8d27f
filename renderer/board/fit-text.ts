import type { Size } from '../ui/controls/use-size';

export const LINE_HEIGHT = 1.04;
/** Below this share of the wished-for size, a word is broken rather than shrunk further. */
const MIN_FOR_WHOLE_WORDS = 0.62;
const MIN_SHARE = 0.5;
const SHRINK = 0.96;

interface Fitted {
  lines: string[];
  fontSize: number;
}

/** The width of some text at a font size of 1. */
type Measure = (text: string) => number;

function wrap(pieces: string[], width: number, measure: Measure): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    const fits = !longer.trim().includes('\n') && measure(longer.trim()) <= width;
    if (lines.at(-1) === '' || fits) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** The largest size up to `largest` at which text fits a box. What cannot fit at any size ends in an ellipsis. */
export function fitText(text: string, box: Size, largest: number, measure: Measure): Fitted {
  const words = text.split(/(?<=[\s/-])/);
  const search = (pieces: string[], leastShare: number): Fitted | null => {
    for (let fontSize = largest; fontSize >= largest * leastShare; fontSize *= SHRINK) {
      const lines = wrap(pieces, box.width / fontSize, measure);
      const tallEnough = lines.length * fontSize * LINE_HEIGHT <= box.height;
      if (tallEnough && lines.every((line) => measure(line) * fontSize <= box.width))
        return { lines, fontSize };
    }
    return null;
  };
  const whole = search(words, MIN_FOR_WHOLE_WORDS);
  if (whole) return whole;

  const fontSize = Math.min(largest * MIN_SHARE, box.height / LINE_HEIGHT);
  const lettersOf = (word: string): string[] =>
    Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const tooWide = (word: string): boolean => measure(word.trim()) * largest * MIN_FOR_WHOLE_WORDS > box.width;
  const pieces = words.flatMap((word) => (tooWide(word) ? lettersOf(word) : [word]));
  const broken = search(pieces, MIN_SHARE);
  if (broken) return broken;

  const all = wrap(pieces, box.width / fontSize, measure);
  const lines = all.slice(0, Math.max(1, Math.floor(box.height / (fontSize * LINE_HEIGHT))));
  if (lines.length < all.length)
    lines.push(
      `${lettersOf(lines.pop() ?? '')
        .slice(0, -2)
        .join('')}…`,
    );
  return { lines, fontSize };
}
