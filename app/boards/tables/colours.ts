import { COLOURS, unusedColour } from '../../shared/boards/colours';
import { t } from '../../shared/language';
import { meaningsOf } from '../../shared/wording/gloss';
import { listed } from '../../shared/words/phrases';
import type { Place } from '../sheets/report';

const SHADES = {
  lightblue: '#a5d8ea',
  darkblue: COLOURS.deepblue,
  lightgreen: '#9fd08a',
  darkgreen: '#26603f',
};
const NAMED = new Map(Object.entries({ ...COLOURS, ...SHADES, gray: COLOURS.grey }));
/** The standard board's blue is pale, and will not do beside a light one. */
const MIDDLE_BLUE = '#3f86d4';
/** In red, green and blue, out of 255. */
const MIN_DISTANCE = 30;

const channelsOf = (colour: string): number[] => [...Buffer.from(colour.slice(1), 'hex')];
const distance = (a: string, b: string): number =>
  Math.hypot(...channelsOf(a).map((channel, at) => channel - channelsOf(b)[at]));

function codeIn(text: string): string | undefined {
  const [, long, short] = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/i.exec(text) ?? [];
  return long || short ? `#${long ?? short.replace(/./g, '$&$&')}`.toLowerCase() : undefined;
}

function shadeNamed(meaning: string): string | undefined {
  const shade = /light|sky|pale/.test(meaning) ? 'light' : /dark|deep/.test(meaning) ? 'dark' : '';
  const hue = meaning.replace(/light|sky|pale|dark|deep|group| /g, '');
  const mixed = channelsOf(NAMED.get(hue) ?? '').map((one) => one * 0.6 + (shade === 'light' ? 102 : 0));
  return NAMED.get(shade + hue) ?? (NAMED.has(hue) ? `#${Buffer.from(mixed).toString('hex')}` : undefined);
}

/** `#rrggbb` for a colour's code, or its name in any of the game's languages. */
export const colourNamed = (text: string): string | undefined =>
  codeIn(text) ?? meaningsOf(text).map(shadeNamed).find(Boolean);

/** Each group's colour, from pairs of a group and what is written beside it, or from its name. Failing those, it is given a spare one. */
export function coloursFor(painted: string[][], place: Place): Record<string, string> {
  const groups = [...new Set(painted.map(([group]) => group))];
  const coloured = painted.filter(([, text]) => colourNamed(text));
  for (const [, text] of painted)
    if (text && !colourNamed(text))
      place.warn(t('the colour "{text}" is not one that the game knows', { text }));
  const written = groups.map((group) => coloured.find(([one]) => one === group)?.[1] ?? group);
  const named = written.map(colourNamed);
  const hasPaleBlue = named.includes(SHADES.lightblue) || named.includes(COLOURS.cyan);
  const colours: (string | undefined)[] = [];
  const isNear = (colour: string): boolean =>
    colours.some((one) => one && distance(colour, one) < MIN_DISTANCE);
  for (const [at, text] of written.entries()) {
    const colour = hasPaleBlue && named[at] === COLOURS.blue ? MIDDLE_BLUE : named[at];
    colours.push(codeIn(text) ?? (colour && isNear(colour) ? undefined : colour));
  }
  const spare = groups.filter((_, at) => !colours[at]);
  if (spare.length > 0)
    place.warn(t('spare colours are given to {groups}, for want of their own', { groups: listed(spare) }));
  for (const at of groups.keys()) colours[at] ??= unusedColour(Object.values(COLOURS).filter(isNear));
  return Object.fromEntries(groups.map((group, at) => [group, colours[at] ?? '']));
}
