import { STANDARD_BOARD } from '@property-tycoon/engine';
import { keyOf } from './names';

const STANDARD = STANDARD_BOARD.groupColours;

export const COLOURS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(STANDARD).map(([name, colour]) => [keyOf(name), colour])),
  pink: '#e58bb0',
  teal: '#2a8f8f',
  lime: '#a3c94a',
  maroon: '#842c3b',
  grey: '#8b9096',
  gold: '#cfa233',
  violet: '#7d5cc0',
  olive: '#84853a',
  turquoise: '#45bfb0',
  black: '#33363b',
  navy: '#23407a',
  magenta: '#c2458f',
  cyan: '#56cfd6',
  silver: '#b9bec4',
  white: '#f4f1e8',
};

export function unusedColour(taken: string[]): string {
  const palette = Object.values(COLOURS);
  return palette.find((colour) => !taken.includes(colour)) ?? palette[taken.length % palette.length];
}
