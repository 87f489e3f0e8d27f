// Which line a character says. None is said twice in a game: a mind keeps count, since a take-back cannot unsay one.

import type { Table } from '@property-tycoon/engine';
import type { DealRemark, RemarkValues } from '@property-tycoon/engine/cast';
import type { Character, Mind } from '@property-tycoon/engine/computer';
import { VOICES, type SpokenRemark } from '../shared/words/remarks';
import type { Line } from '../shared/words/voices/voice';

export interface Speaker {
  seat: number;
  character: Character;
  mind: Mind;
}

type Remark = RemarkValues & { code: string };

/** Earlier releases noted only the code, which then stands for all its lines. */
function hasSaid({ spoken }: Mind, code: string, line: number | 'plain'): boolean {
  return spoken?.occasions.some((said) => said === `${code} ${line}` || said === code) ?? false;
}

function noteSaid(mind: Mind, code: string, line: number | 'plain'): void {
  mind.spoken = {
    round: mind.spoken?.round ?? 0,
    occasions: [...(mind.spoken?.occasions ?? []), `${code} ${line}`],
  };
}

function fits(
  { only }: Line,
  { deed, deeds = deed === undefined ? [] : [deed] }: Remark,
  { board }: Table,
): boolean {
  return !only || deeds.every((square) => board.squares[square].kind === only);
}

/** Uses up a line that is fresh and fits the deeds, if one is left. Which comes first differs from game to game. */
export function takeLine(
  mind: Mind,
  lines: Line[],
  remark: Remark,
  table: Table,
  seed: number,
): number | undefined {
  const line = lines
    .map((_, turn) => (seed + turn) % lines.length)
    .find((one) => !hasSaid(mind, remark.code, one) && fits(lines[one], remark, table));
  if (line !== undefined) noteSaid(mind, remark.code, line);
  return line;
}

/** A reason in the speaker's own words, then in the plain ones that the whole table shares, and after that in none. */
export function voiced(
  speakers: Speaker[],
  seat: number,
  remark: DealRemark,
  table: Table,
  seed: number,
): SpokenRemark {
  const { mind, character } = speakers.find((speaker) => speaker.seat === seat)!;
  const line = takeLine(mind, VOICES[character].deals[remark.code] ?? [], remark, table, seed);
  if (line !== undefined) return { ...remark, line };
  if (speakers.some((other) => hasSaid(other.mind, remark.code, 'plain'))) return { ...remark, line: 'none' };
  noteSaid(mind, remark.code, 'plain');
  return { ...remark, line: 'plain' };
}
