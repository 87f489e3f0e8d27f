import { STANDARD_BOARD } from '@property-tycoon/engine';

/** The standard squares and cards in another town, with other money. */
export const TOWN = {
  ...structuredClone(STANDARD_BOARD),
  name: 'Lillehammer',
  currency: 'kr',
  currencySide: 'after',
  salary: 150,
  bail: 80,
};

/** As much of a WebP as the main process reads, which never decodes one. */
export function webpOf({ width = 384, height = 256, bytes = 1000, fill = 0 } = {}) {
  const picture = Buffer.alloc(bytes, fill);
  picture.write('RIFF....WEBPVP8X');
  picture.writeUInt32LE(10, 16);
  picture.writeUIntLE(width - 1, 24, 3);
  picture.writeUIntLE(height - 1, 27, 3);
  return picture;
}

/** The town with the largest picture allowed on every square and in the centre, all kept in `store`. */
export function picturedTown(store) {
  return {
    ...TOWN,
    picture: store.add(webpOf({ width: 1600, bytes: 500_000 }), 'centre'),
    squares: TOWN.squares.map((square, fill) => ({
      ...square,
      picture: store.add(webpOf({ bytes: 40_000, fill }), 'square'),
    })),
  };
}
