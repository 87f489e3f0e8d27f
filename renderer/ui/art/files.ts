import type { Token } from '../../../app/shared/setup';
import hotel from '../../../assets/art/buildings/hotel.svg';
import lowHotel from '../../../assets/art/buildings/hotel-low.svg';
import house from '../../../assets/art/buildings/house.svg';
import houses1 from '../../../assets/art/buildings/houses-1.svg';
import houses2 from '../../../assets/art/buildings/houses-2.svg';
import houses3 from '../../../assets/art/buildings/houses-3.svg';
import houses4 from '../../../assets/art/buildings/houses-4.svg';
import houses5 from '../../../assets/art/buildings/houses-5.svg';
import opportunityBack from '../../../assets/art/cards/opportunity.svg';
import potLuckBack from '../../../assets/art/cards/pot-luck.svg';
import freeParking from '../../../assets/art/squares/free-parking.svg';
import goToJail from '../../../assets/art/squares/go-to-jail.svg';
import go from '../../../assets/art/squares/go.svg';
import jail from '../../../assets/art/squares/jail.svg';
import opportunity from '../../../assets/art/squares/opportunity.svg';
import potLuck from '../../../assets/art/squares/pot-luck.svg';
import power from '../../../assets/art/squares/power.svg';
import station from '../../../assets/art/squares/station.svg';
import tax from '../../../assets/art/squares/tax.svg';
import water from '../../../assets/art/squares/water.svg';
import bootBadge from '../../../assets/art/tokens/badges/boot.svg';
import catBadge from '../../../assets/art/tokens/badges/cat.svg';
import hatstandBadge from '../../../assets/art/tokens/badges/hatstand.svg';
import ironBadge from '../../../assets/art/tokens/badges/iron.svg';
import shipBadge from '../../../assets/art/tokens/badges/ship.svg';
import smartphoneBadge from '../../../assets/art/tokens/badges/smartphone.svg';
import bucketBadge from '../../../assets/art/tokens/badges/bucket.svg';
import engineBadge from '../../../assets/art/tokens/badges/engine.svg';
import biplaneBadge from '../../../assets/art/tokens/badges/biplane.svg';
import bucket from '../../../assets/art/tokens/bucket.svg';
import engine from '../../../assets/art/tokens/engine.svg';
import biplane from '../../../assets/art/tokens/biplane.svg';
import boot from '../../../assets/art/tokens/boot.svg';
import cat from '../../../assets/art/tokens/cat.svg';
import hatstand from '../../../assets/art/tokens/hatstand.svg';
import iron from '../../../assets/art/tokens/iron.svg';
import ship from '../../../assets/art/tokens/ship.svg';
import smartphone from '../../../assets/art/tokens/smartphone.svg';

/** The pieces that stand on the board. */
export const PIECE_ART: Record<Token, string> = {
  boot,
  smartphone,
  ship,
  hatstand,
  cat,
  iron,
  bucket,
  engine,
  biplane,
};
/** The badges that mark what is a player's. Each has an outline of its own, so none depends on its colour. */
export const TOKEN_ART: Record<Token, string> = {
  boot: bootBadge,
  smartphone: smartphoneBadge,
  ship: shipBadge,
  hatstand: hatstandBadge,
  cat: catBadge,
  iron: ironBadge,
  bucket: bucketBadge,
  engine: engineBadge,
  biplane: biplaneBadge,
};

export const BUILDING_ART = { houses: [houses1, houses2, houses3, houses4, houses5], hotel, lowHotel };

/** All that is drawn on a canvas. Each costs a quarter of a megabyte while it is loaded. */
export const CANVAS_ART = {
  bootBadge,
  smartphoneBadge,
  shipBadge,
  hatstandBadge,
  catBadge,
  ironBadge,
  bucketBadge,
  engineBadge,
  biplaneBadge,
  go,
  jail,
  freeParking,
  goToJail,
  station,
  power,
  water,
  tax,
  potLuck,
  opportunity,
  potLuckBack,
  opportunityBack,
};

export const ART = { ...CANVAS_ART, ...PIECE_ART, house, hotel };

export type ArtName = keyof typeof ART;
export type CanvasArt = keyof typeof CANVAS_ART;
