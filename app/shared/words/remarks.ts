import type { Table } from '@property-tycoon/engine';
import type { DealRemark, RemarkValues } from '@property-tycoon/engine/cast';
import type { Character } from '@property-tycoon/engine/computer';
import { wordDeal, wordValues } from '@property-tycoon/engine/words';
import { spoken } from '../language';
import { ALF } from './voices/alf';
import { MEI } from './voices/mei';
import { ODETTE } from './voices/odette';
import { PIP } from './voices/pip';
import { SINGH } from './voices/singh';
import { VIOLET } from './voices/violet';
import type { Occasion, Voice } from './voices/voice';

export const VOICES: Record<Character, Voice> = {
  alf: ALF,
  odette: ODETTE,
  singh: SINGH,
  mei: MEI,
  violet: VIOLET,
  pip: PIP,
};

/** Something said unasked. `line` picks among the speaker's lines for the occasion. */
export interface AsideRemark extends RemarkValues {
  code: Occasion;
  line: number;
}

/** A remark in a character's voice, or in a plain one. */
export function describeRemark(
  table: Table,
  remark: DealRemark | AsideRemark,
  character?: Character,
): string {
  const voice = character && VOICES[character];
  const blanks = wordValues(spoken(), table, remark);
  if ('line' in remark) return voice?.asides[remark.code][remark.line]?.(blanks) ?? '';
  return voice?.deals[remark.code]?.(blanks) ?? wordDeal(spoken(), table, remark);
}
