import { STANDARD_BOARD } from '@property-tycoon/engine';
import { sizeFlaw } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import { checkBoardSize } from '../../files/bulk';
import { checkShape, describePath, parseJson } from '../../files/json';
import { checkPictures } from '../../files/pictures';
import { withBackdropOf } from '../../shared/boards/backdrop';
import { groupsOf } from '../../shared/boards/draft';
import { BOARD_FORMAT, NEWER_VERSION } from '../../shared/boards/format';
import { termsOf } from '../../shared/boards/terms';
import { MEGABYTE } from '../../shared/file-size';
import { phrase, spoken, t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import { SAVE_FORMAT } from '../../shared/save-limits';
import { boardShape, cardSchema, deckIdSchema, squareSchema } from '../../shared/schemas/engine';
import { checkLimit } from '../sheets/limits';
import type { Place, Report } from '../sheets/report';
import { coloursFor } from '../tables/colours';
import { boardNameFrom, type Pile, type Plan } from '../tables/parts';
import { SCALE_KEYS, withFifthHouse } from '../tables/rents';

const TERMS_UNUSED = phrase(
  'there are no squares, so its currency, salary, bail, backdrop and picture are not used',
);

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
    squares: z.array(z.preprocess(withSevenRents, squareSchema)),
    decks: z.record(deckIdSchema, z.array(cardSchema.partial({ text: true }))),
  })
  .partial();

export function readJsonBoard(file: string, text: string, report: Report): { plan?: Plan; piles: Pile[] } {
  checkLimit(file, 'json', text.length / MEGABYTE);
  const parsed = parseJson(file, text);
  const { pictures, ...value }: Record<string, unknown> = { ...(parsed as object) };
  if (value.format === SAVE_FORMAT) throw new RefusedFile(file, [t('this is a saved game, not a board')]);
  if (typeof value.version === 'number' && value.version > BOARD_FORMAT.version)
    throw new RefusedFile(file, [NEWER_VERSION()]);
  if (!('squares' in value || 'decks' in value))
    throw new RefusedFile(file, [t('this is not a board: it has neither "squares" nor "decks"')]);
  checkBoardSize(file, value);
  const { squares, decks = {}, ...given } = checkShape(file, value, fileSchema);
  const placeOf = (path: PropertyKey[]): Place =>
    report.at(path.length > 0 ? `${file}: ${describePath(path)}` : file);
  const drawing = (squares ?? []).filter((square) => square.kind === 'card');
  const drawn = Object.fromEntries(drawing.reverse().map(({ deck, name }) => [deck, name]));
  const deckNames = { ...STANDARD_BOARD.deckNames, ...drawn, ...given.deckNames };
  const piles = Object.entries(decks).map(([id, cards]) => ({
    id,
    name: Object.hasOwn(deckNames, id) ? deckNames[id] : id,
    place: placeOf(['decks', id]),
    cards: cards.map(({ text = '', effect }, at) => ({ text, effect, place: placeOf(['decks', id, at]) })),
  }));
  if (!squares) {
    if (given.picture || Object.keys(termsOf(given)).length > 0) placeOf([]).warn(TERMS_UNUSED());
    return { piles };
  }

  for (const [kind, key] of Object.entries(SCALE_KEYS))
    if (!given[key] && squares.some((square) => square.kind === kind))
      placeOf([]).warn(t('there are no {key}, so the standard board’s are used', { key }));
  const flaw = sizeFlaw(squares.length, spoken());
  if (flaw) placeOf(['squares']).refuse(flaw);
  const colours = new Map(Object.entries(given.groupColours ?? {}));
  const painted = groupsOf({ squares }).map((group) => [group, colours.get(group) ?? '']);
  const groupColours = coloursFor(painted, placeOf([]));
  const own = withBackdropOf(given.version ?? BOARD_FORMAT.version, { name: boardNameFrom(file), ...given });
  const board = { ...STANDARD_BOARD, backdrop: undefined, ...own, squares, deckNames, groupColours };
  const plan = { ...board, firstPosition: 1, placeOf, pictures: checkPictures(file, pictures, board) };
  return { plan, piles };
}
