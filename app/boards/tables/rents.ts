import { STANDARD_BOARD } from '@property-tycoon/engine';
import { isBlank } from '../../shared/boards/names';
import { suggestedRents } from '../../shared/boards/rents';
import { phrase, t } from '../../shared/language';
import { numbersIn } from '../../shared/wording/amounts';
import { RENT_FIELDS, type Field } from './headings';
import type { RentNote } from './notes';
import { listedRents } from './square-kinds';
import type { SquareRow } from './square-row';

type Kind = RentNote['kind'];

const STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SCALE_FIELDS = RENT_FIELDS.slice(0, 5);
/** A larger figure beside a utility is a sum of money, not a multiplier of the dice. */
const MAX_LIKELY_MULTIPLIER = 20;

export const SCALE_KEYS = { station: 'stationRents', utility: 'utilityMultipliers' } as const;
const NONE_GIVEN = {
  station: phrase('no station rents are given, so the standard board’s are used: {figures}'),
  utility: phrase('no utility rents are given, so the standard board’s are used: {figures} times the dice'),
};
const SHARED = phrase(
  'squares of this kind all have the same rents ({figures}), so those of {name} are not used',
);

/** Six rents become seven: the five-house rent is halfway to the hotel's, rounded down to £5. */
export function withFifthHouse(rents: number[]): number[] {
  return rents.length === 6 ? rents.toSpliced(5, 0, Math.floor((rents[4] + rents[5]) / 10) * 5) : rents;
}

/** A street's rents. With no column for one, or none at all in its row, the price suggests them. */
export function rentsOf(row: SquareRow, price: number): number[] | undefined {
  const listed = row.hasColumn('hotel') ? undefined : listedRents(row);
  if (listed) return withFifthHouse(listed);
  const isGiven = (field: Field): boolean => row.cells(field).some(({ text }) => !isBlank(text));
  const fields = RENT_FIELDS.filter((field) => field !== 'rent5' || isGiven(field) || !isGiven('hotel'));
  const isBuilt = RENT_FIELDS.slice(1).some(isGiven);
  const usual = suggestedRents(Math.max(price, isBuilt ? 0 : (row.figure('rent') ?? 0) * 5));
  const rents = fields.map((field) => {
    const likely = usual[RENT_FIELDS.indexOf(field)];
    if (isGiven(field) || (isBuilt && row.hasColumn(field) && field !== 'rent5'))
      return row.amount(field, likely);
    if (!row.hasColumn(field) && row.hasStrayFigures) {
      row.lacking(field);
      return row.sheet
        .at()
        .refuse(t('some rents have no heading, and some figures are under none that is known'));
    }
    row.sheet.at().warn(t('some rents are not given, so those that the prices suggest are used'));
    return likely;
  });
  return rents.every((rent) => rent !== undefined) ? withFifthHouse(rents) : undefined;
}

function fromRow(row: SquareRow, kind: Kind): number[] {
  const figures = (fields: Field[]): number[] => fields.flatMap((field) => row.figure(field) ?? []);
  const own = figures(STEPS.map((held): Field => `${kind === 'station' ? 'stations' : 'utilities'}${held}`));
  if (own.length > 0) return own;
  // The rent for one held may stand both as the base rent and under "1 house".
  const spread = figures(row.figure('rent') === row.figure('rent1') ? SCALE_FIELDS.slice(1) : SCALE_FIELDS);
  const listed =
    spread.length === 0 && !/note/i.test(row.text('rent') ?? '') ? numbersIn(row.text('rent') ?? '') : spread;
  return listed.length > 1 && (kind === 'station' || listed[0] <= MAX_LIKELY_MULTIPLIER) ? listed : [];
}

function fromNotes(notes: RentNote[], kind: Kind): number[] {
  const scale: number[] = [];
  const ofKind = notes.filter((note) => note.kind === kind && note.held > 0);
  for (const { held, value, place } of ofKind.sort((a, b) => a.held - b.held)) {
    const next = scale.length + 1;
    if (held > next) return place.refuse(t('the notes give no rent for {next} held', { next })) ?? scale;
    if ((scale[held - 1] ??= value) !== value)
      place.refuse(t('the notes give two rents for {held} held', { held }));
  }
  return scale;
}

/** The stations' rents or the utilities' multipliers, by the number held. */
export function scaleOf(kind: Kind, rows: SquareRow[], notes: RentNote[]): number[] {
  const noted = fromNotes(notes, kind);
  const own = rows.map((row) => fromRow(row, kind));
  const key = SCALE_KEYS[kind];
  const given = [noted, ...own].find(({ length }) => length > 0);
  const scale = given ?? STANDARD_BOARD[key];
  const figures = scale.join(', ');
  for (const [at, row] of rows.entries())
    if (own[at].length > 0 ? own[at].join(', ') !== figures : (row.figure('rent') ?? scale[0]) !== scale[0])
      row.warn('rent', SHARED({ figures, name: row.name }));
  if (!given && rows.length > 0)
    rows[0].sheet.at().warn(NONE_GIVEN[kind]({ figures }), (draft) => draft[key]);
  return scale;
}
