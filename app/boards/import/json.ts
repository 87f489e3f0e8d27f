import { STANDARD_BOARD, type Card } from '@property-tycoon/engine';
import { sizeFlaw, t } from '@property-tycoon/engine/internal';
import * as z from 'zod';
import { checkBoardSize } from '../../files/board-size';
import { checkShape, describePath, parseJson } from '../../files/json';
import { checkPictures } from '../../files/pictures';
import { coloursFor } from '../../shared/boards/colours';
import { groupsOf } from '../../shared/boards/draft';
import { BOARD_FORMAT, NEWER_VERSION } from '../../shared/boards/format';
import { boardShape, effectSchema } from '../../shared/boards/schema';
import { termsOf } from '../../shared/boards/terms';
import { RefusedFile } from '../../shared/refused-file';
import { SAVE_FORMAT } from '../../shared/save-limits';
import { checkLimit } from '../sheets/limits';
import type { Report } from '../sheets/report';
import { decodeText } from '../sheets/text';
import { boardNameFrom, type Pile, type Plan } from '../tables/parts';
import { withFifthHouse } from '../tables/streets';

const { shape } = boardShape;

function withSevenRents(square: unknown): unknown {
  const rents = z.array(z.number()).safeParse((square as { rents?: unknown } | null)?.rents).data;
  return rents ? { ...(square as object), rents: withFifthHouse(rents) } : square;
}

/** A board with any part left out. The output of `board --json` is one too. */
const fileSchema = boardShape
  .extend({
    format: z.literal(BOARD_FORMAT.format),
    version: z.int().min(1),
    warnings: z.array(z.string()),
    squares: z.array(z.preprocess(withSevenRents, shape.squares.element)),
    decks: z.record(
      shape.decks.keyType,
      z.array(
        z.strictObject({ text: shape.decks.valueType.element.shape.text.optional(), effect: effectSchema }),
      ),
    ),
  })
  .partial();

function checkKind(file: string, value: unknown): void {
  const { format, version, squares, decks } = { ...(value as object) } as Record<string, unknown>;
  const refuse = (cause: string): never => {
    throw new RefusedFile(file, [cause]);
  };
  if (format === SAVE_FORMAT) refuse(t('this is a saved game, not a board'));
  if (typeof version === 'number' && version > BOARD_FORMAT.version) refuse(NEWER_VERSION());
  if (squares === undefined && decks === undefined)
    refuse(t('this is not a board: it has neither "squares" nor "decks"'));
}

export function readJsonBoard(file: string, bytes: Buffer, report: Report): { plan?: Plan; piles: Pile[] } {
  checkLimit(file, 'json', bytes.length);
  const parsed = parseJson(file, decodeText(file, bytes, bytes.length));
  checkKind(file, parsed);
  const { pictures, ...value } = parsed as Record<string, unknown>;
  checkBoardSize(file, value);
  const {
    name,
    squares,
    stationRents,
    utilityMultipliers,
    decks = {},
    deckNames,
    groupColours,
    picture,
    ...terms
  } = checkShape(file, value, fileSchema);
  const placeOf = (path: PropertyKey[]): string =>
    path.length > 0 ? `${file}: ${describePath(path)}` : file;
  const drawn = (squares ?? []).flatMap((square) =>
    square.kind === 'card' ? [[square.deck, square.name] as const] : [],
  );
  const names = new Map([
    ...Object.entries(STANDARD_BOARD.deckNames),
    ...drawn.toReversed(),
    ...Object.entries(deckNames ?? {}),
  ]);
  const nameOf = (deck: string): string => names.get(deck) ?? deck;
  const piles = Object.entries(decks).map(([id, cards]) => ({
    id,
    name: nameOf(id),
    place: placeOf(['decks', id]),
    cards: cards.map(({ text = '', effect }, at): Card & { place: string } => ({
      text,
      effect,
      place: placeOf(['decks', id, at]),
    })),
  }));
  if (!squares) {
    if (picture || Object.keys(termsOf(terms)).length > 0)
      report.warn(file, t('there are no squares, so its currency, salary, bail and picture are not used'));
    return { piles };
  }

  const lacking = (key: string): string => t('there are no {key}, so the standard board’s are used', { key });
  const has = (kind: string): boolean => squares.some((square) => square.kind === kind);
  if (!stationRents && has('station')) report.warn(file, lacking('stationRents'));
  if (!utilityMultipliers && has('utility')) report.warn(file, lacking('utilityMultipliers'));
  const flaw = sizeFlaw(squares.length);
  if (flaw) report.refuse(placeOf(['squares']), flaw);
  const plan: Plan = {
    name: name ?? boardNameFrom(file),
    squares: squares.map((square) =>
      square.kind === 'card' ? { ...square, deck: nameOf(square.deck) } : square,
    ),
    stationRents: stationRents ?? STANDARD_BOARD.stationRents,
    utilityMultipliers: utilityMultipliers ?? STANDARD_BOARD.utilityMultipliers,
    groupColours: coloursFor(groupsOf({ squares }), new Map(Object.entries(groupColours ?? {}))),
    ...termsOf(terms),
    picture,
    pictures: checkPictures(file, pictures, { picture, squares }),
    deckIds: new Map(drawn.map(([deck]) => [nameOf(deck), deck])),
    firstPosition: 1,
    sound: !flaw,
    placeOf,
  };
  return { plan, piles };
}
