import { STANDARD_BOARD } from '@property-tycoon/engine';
import { keyOf } from './names';

const STANDARD = STANDARD_BOARD.groupColours;

const OWN = Object.fromEntries(Object.entries(STANDARD).map(([name, colour]) => [keyOf(name), colour]));

const NAMED: Record<string, string> = {
  ...OWN,
  lightblue: '#a5d8ea',
  skyblue: '#a5d8ea',
  darkblue: OWN.deepblue,
  navy: '#23407a',
  pink: '#e58bb0',
  magenta: '#c2458f',
  violet: '#7d5cc0',
  teal: '#2a8f8f',
  cyan: '#56cfd6',
  turquoise: '#45bfb0',
  lime: '#a3c94a',
  lightgreen: '#9fd08a',
  darkgreen: '#26603f',
  olive: '#84853a',
  maroon: '#842c3b',
  gold: '#cfa233',
  silver: '#b9bec4',
  grey: '#8b9096',
  gray: '#8b9096',
  black: '#33363b',
  white: '#f4f1e8',
};

const SPARE = ['pink', 'teal', 'lime', 'maroon', 'grey', 'gold', 'violet', 'olive', 'turquoise', 'black'];
const PALETTE = [...Object.values(STANDARD), ...SPARE.map((name) => NAMED[name])];

/** `#rrggbb` for a colour's name or code. */
export function colourNamed(text: string): string | undefined {
  const [, long, short] = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/i.exec(text) ?? [];
  if (long || short) return `#${long ?? short.replace(/./g, '$&$&')}`.toLowerCase();
  return Object.hasOwn(NAMED, keyOf(text)) ? NAMED[keyOf(text)] : undefined;
}

export function unusedColour(taken: string[]): string {
  return PALETTE.find((colour) => !taken.includes(colour)) ?? PALETTE[taken.length % PALETTE.length];
}

/** A colour for each group: the one it is given, the one it is named after, or the next that is free. */
export function coloursFor(groups: string[], given: Map<string, string>): Record<string, string> {
  const colours = groups.map((group) => given.get(group) ?? colourNamed(group));
  for (const at of groups.keys())
    colours[at] ??= unusedColour(colours.filter((colour) => colour !== undefined));
  return Object.fromEntries(groups.map((group, at) => [group, colours[at] ?? '']));
}
