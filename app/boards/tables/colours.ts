import { COLOURS, unusedColour } from '../../shared/boards/colours';
import { t } from '../../shared/language';
import { meaningsOf } from '../../shared/wording/gloss';
import { listed } from '../../shared/words/phrases';
import type { Place } from '../sheets/report';

const NAMED = new Map(
  Object.entries({
    ...COLOURS,
    lightblue: '#a5d8ea',
    darkblue: COLOURS.deepblue,
    lightgreen: '#9fd08a',
    darkgreen: '#26603f',
  }),
);
/** The standard board's blue is pale, and will not do beside a light one. */
const MIDDLE_BLUE = '#3f86d4';
/** In red, green and blue, out of 255. */
const MIN_DISTANCE = 35;

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const distance = (a: string, b: string): number =>
  Math.hypot(...channelsOf(a).map((channel, at) => channel - channelsOf(b)[at]));

function codeIn(text: string): string | undefined {
  const [, long, short] = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/i.exec(text) ?? [];
  return long || short ? `#${long ?? short.replace(/./g, '$&$&')}`.toLowerCase() : undefined;
}

function shadeNamed(meaning: string): string | undefined {
  const key = meaning
    .replace(/ |group/g, '')
    .replace(/sky|pale/, 'light')
    .replace('deep', 'dark')
    .replace('gray', 'grey');
  const [shade = '', hue] = [/light|dark/.exec(key)?.[0], key.replace(/light|dark/, '')];
  const [exact, plain] = [NAMED.get(shade + hue), NAMED.get(hue)];
  if (exact ?? !plain) return exact;
  const mixed = channelsOf(plain ?? '').map((channel) =>
    Math.round(channel * 0.6 + (shade === 'light' ? 102 : 0)),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** `#rrggbb` for a colour's code, or its name in any of the game's languages. */
export const colourNamed = (text: string): string | undefined =>
  codeIn(text) ?? meaningsOf(text).map(shadeNamed).find(Boolean);

/** Each group's colour, as written beside it or in its name. Failing those, it is given a spare one. */
export function coloursFor(
  painted: (readonly [group: string, colour: string])[],
  place: Place,
): Record<string, string> {
  const groups = [...new Set(painted.map(([group]) => group))];
  const written = groups.map(
    (group) => painted.find(([one, text]) => one === group && colourNamed(text))?.[1] ?? group,
  );
  const named = written.map(colourNamed);
  const hasPaleBlue = named.some((colour) => colour === NAMED.get('lightblue') || colour === COLOURS.cyan);
  const colours: (string | undefined)[] = [];
  for (const [at, text] of written.entries()) {
    const colour = hasPaleBlue && named[at] === COLOURS.blue ? MIDDLE_BLUE : named[at];
    const clashes = colours.some((other) => colour && other && distance(colour, other) < MIN_DISTANCE);
    colours.push(codeIn(text) ?? (clashes ? undefined : colour));
  }
  const spare = groups.filter((_, at) => !colours[at]);
  if (spare.length > 0)
    place.warn(t('spare colours are given to {groups}, for want of their own', { groups: listed(spare) }));
  const isNear = (colour: string): boolean =>
    colours.some((other) => other && distance(colour, other) < MIN_DISTANCE);
  for (const at of groups.keys()) colours[at] ??= unusedColour(Object.values(COLOURS).filter(isNear));
  return Object.fromEntries(groups.map((group, at) => [group, colours[at] ?? '']));
}
