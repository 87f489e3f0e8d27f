import { TOKENS, type Token } from '../../../app/shared/setup';

declare function require(path: `${string}.svg`): string;

/** The address of a drawing in assets/art. The bundler takes in every file that fits the pattern. */
export function art(name: string): string {
  return require(`../../../assets/art/${name}.svg`);
}

function ofTokens(folder: string): Record<Token, string> {
  return Object.fromEntries(TOKENS.map((token) => [token, art(`${folder}/${token}`)])) as Record<
    Token,
    string
  >;
}

/** The pieces that stand on the board. */
export const PIECE_ART = ofTokens('tokens');
/** The badges that mark what is a player's. Each has an outline of its own, so none depends on its colour. */
export const TOKEN_ART = ofTokens('tokens/badges');

/** All that is drawn on a canvas, where a token is its badge. Each costs a quarter of a megabyte while it is loaded. */
export const CANVAS_ART = {
  ...TOKEN_ART,
  go: art('squares/go'),
  jail: art('squares/jail'),
  freeParking: art('squares/free-parking'),
  goToJail: art('squares/go-to-jail'),
  station: art('squares/station'),
  power: art('squares/power'),
  water: art('squares/water'),
  tax: art('squares/tax'),
  potLuck: art('squares/pot-luck'),
  opportunity: art('squares/opportunity'),
  potLuckBack: art('cards/pot-luck'),
  opportunityBack: art('cards/opportunity'),
};

export const ART = {
  ...CANVAS_ART,
  ...PIECE_ART,
  house: art('buildings/house'),
  hotel: art('buildings/hotel'),
};

export type ArtName = keyof typeof ART;
export type CanvasArt = keyof typeof CANVAS_ART;
