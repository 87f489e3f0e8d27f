import type { Board } from '@property-tycoon/engine';
import type { Token } from '../../../app/shared/setup';

export const NAVY = '#16324a';
export const CREAM = '#fbf3df';
export const GOLD = '#f0a92e';
export const WHITE = '#ffffff';

/** Each is dark enough for white lettering. */
export const TOKEN_COLOURS: Record<Token, string> = {
  boot: '#c8402b',
  smartphone: '#7a4aa8',
  ship: '#1c66b5',
  hatstand: '#23794f',
  cat: '#b05c00',
  iron: '#b8327a',
  bucket: '#0b7680',
  engine: '#566878',
  biplane: '#657508',
};

export interface Palette {
  paper: string;
  plate: string;
  ink: string;
  edge: string;
  isNight: boolean;
  /** These four are of the scene on a square's ground. `sunshine` is the sky of a street that is built on. */
  sky: string;
  haze: string;
  sunshine: string;
  pavement: string;
  /** Lettering that should not catch the eye. */
  quiet: string;
  /** The paper of a mortgaged deed. */
  faded: string;
  /** What a rent is written on, by how much it hurts. */
  tickets: Record<'mild' | 'steep' | 'dearest', { fill: string; ink: string }>;
}

export const PALETTES: Record<'light' | 'dark', Palette> = {
  light: {
    paper: CREAM,
    plate: '#efe0bb',
    ink: NAVY,
    edge: NAVY,
    isNight: false,
    sky: '#a9d4d0',
    haze: '#cbe4d3',
    sunshine: '#f6c65a',
    pavement: '#e2c48a',
    quiet: '#605a48',
    faded: '#d9d6cc',
    tickets: {
      mild: { fill: WHITE, ink: NAVY },
      steep: { fill: NAVY, ink: WHITE },
      dearest: { fill: '#ffd873', ink: '#4a0c12' },
    },
  },
  dark: {
    paper: '#223f58',
    plate: '#16304a',
    ink: '#f7ecd4',
    edge: '#08131f',
    isNight: true,
    sky: '#1d3a5c',
    haze: '#2d5478',
    sunshine: '#c98f35',
    pavement: '#59688a',
    quiet: '#adc0cf',
    faded: '#1c2630',
    tickets: {
      mild: { fill: '#12263a', ink: CREAM },
      steep: { fill: CREAM, ink: NAVY },
      dearest: { fill: '#ffd873', ink: '#4a0c12' },
    },
  },
};

const MIN_CONTRAST = 4.5;

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

export function mix(base: string, other: string, share: number): string {
  const others = channels(other);
  const mixed = channels(base).map((channel, index) =>
    Math.round(channel + (others[index] - channel) * share),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(colour: string): number {
  const [red, green, blue] = channels(colour).map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio. */
export function contrast(one: string, other: string): number {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Lettering for any colour that a board's author picks. A middling colour is deepened until white reads on it. */
export function signboardOf(colour: string): { fill: string; ink: string } {
  if (contrast(colour, NAVY) >= MIN_CONTRAST) return { fill: colour, ink: NAVY };
  let fill = colour;
  while (contrast(fill, WHITE) < MIN_CONTRAST) fill = mix(fill, '#000000', 0.04);
  return { fill, ink: WHITE };
}

/** For a style sheet: the colour of a deed's set, and of lettering on it. */
export function deedStyle(board: Board, square: number): Record<`--${string}`, string> {
  const { fill, ink } = signboardOf(deedColour(board, square));
  return { '--colour': fill, '--on-colour': ink };
}

/** The colour of a deed's set. */
export function deedColour(board: Board, square: number): string {
  const deed = board.squares[square];
  if (deed.kind === 'street') return board.groupColours[deed.group];
  return deed.kind === 'station' ? '#4d5c69' : '#1f7a8c';
}
