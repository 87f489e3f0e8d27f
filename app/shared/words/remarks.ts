import type { Table } from '@property-tycoon/engine';
import type { DealCode, DealRemark, RemarkValues } from '@property-tycoon/engine/cast';
import type { Character } from '@property-tycoon/engine/computer';
import { wordDeal, wordValues } from '@property-tycoon/engine/words';
import { phrase, spoken, type Phrase } from '../language';
import { ALF } from './voices/alf';
import { MEI } from './voices/mei';
import { ODETTE } from './voices/odette';
import { PIP } from './voices/pip';
import { SINGH } from './voices/singh';
import { VIOLET } from './voices/violet';
import type { AsideCode, Voice } from './voices/voice';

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
  code: AsideCode;
  line: number;
}

/** A reason as it was given: in a line of the speaker's, in the plain one, or with no words left. Their first line if none is named. */
export interface SpokenRemark extends DealRemark {
  line?: number | 'plain' | 'none';
}

const GUARDS = phrase('Is wary of handing over the {theirs} group.');
const WANTS_MORE = phrase('Wants more in return.');

/** What the table sees of a character who has no fresh words. They keep the reason, where the terms do not show it. */
const GESTURES: Partial<Record<DealCode, Phrase>> = {
  refuseToCede: GUARDS,
  refuseUneven: GUARDS,
  refuseMortgaged: phrase('Points to the mortgage.'),
  refuseTooDear: phrase('Finds it too dear.'),
  refuseTooLittle: WANTS_MORE,
  refuseJailCard: WANTS_MORE,
  refuseNoCash: phrase('Cannot spare the cash.'),
  refuseNoPatience: phrase('Will haggle no more until next round.'),
  refuseBeyondMeans: phrase('Wants more cash than you have.'),
  refuseInDebt: phrase('Will not pay enough to clear the debt.'),
  level: phrase('Would do it with no cash either way.'),
};

const GESTURES_BY_STEM = Object.entries({
  offer: phrase('Slides an offer across the table.'),
  accept: phrase('Shakes on it.'),
  refuse: phrase('Is not interested.'),
  ask: phrase('Asks for {amount}.'),
  pay: phrase('Would pay {amount}.'),
});

export function describeAside(table: Table, remark: AsideRemark, character: Character): string {
  return VOICES[character].asides[remark.code][remark.line]?.(wordValues(spoken(), table, remark)) ?? '';
}

/** A remark in a character's voice, or in a plain one. */
export function describeRemark(table: Table, remark: SpokenRemark, character?: Character): string {
  const { code, line = 0 } = remark;
  const own = character && typeof line === 'number' ? VOICES[character].deals[code]?.[line] : undefined;
  const gesture = GESTURES[code] ?? GESTURES_BY_STEM.find(([stem]) => code.startsWith(stem))?.[1];
  const words = line === 'none' ? gesture : own;
  return words?.(wordValues(spoken(), table, remark)) ?? wordDeal(spoken(), table, remark);
}
