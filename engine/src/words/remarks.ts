import type { Phrase } from '../language/messages';
import type { Character } from '../model/character';
import type { Table } from '../model/game';
import { isolated, listed, money } from './phrases';
import { ALF } from './voices/alf';
import { MEI } from './voices/mei';
import { ODETTE } from './voices/odette';
import { PIP } from './voices/pip';
import { SINGH } from './voices/singh';
import { VIOLET } from './voices/violet';
import { DEAL_LINES, type DealCode, type Occasion, type Voice } from './voices/voice';

export const VOICES: Record<Character, Voice> = {
  alf: ALF,
  odette: ODETTE,
  singh: SINGH,
  mei: MEI,
  violet: VIOLET,
  pip: PIP,
};

/** Seats, squares and sums, never words, so that a stored remark can be said in any language. */
export interface RemarkValues {
  who?: number;
  amount?: number;
  deed?: number;
  deeds?: number[];
  /** A street of the group that is spoken of, and of the group that the listener would complete. */
  group?: number;
  theirs?: number;
}

/** Something said about a deal. */
export interface DealRemark extends RemarkValues {
  code: DealCode;
}

/** Something said unasked. `line` picks among the speaker's lines for the occasion. */
export interface AsideRemark extends RemarkValues {
  code: Occasion;
  line: number;
}

export type Remark = DealRemark | AsideRemark;

function lineOf(remark: Remark, voice?: Voice): Phrase | undefined {
  if ('line' in remark) return voice?.asides[remark.code][remark.line];
  return voice?.deals[remark.code] ?? DEAL_LINES[remark.code];
}

/** A remark in a character's voice, or in a plain one. */
export function describeRemark({ board, players }: Table, remark: Remark, character?: Character): string {
  const { who, amount, deed, deeds, group, theirs } = remark;
  const nameOf = (square: number): string => isolated(board.squares[square].name);
  const groupOf = (square: number): string => {
    const place = board.squares[square];
    return isolated(place.kind === 'street' ? place.group : place.name);
  };
  const line = lineOf(remark, character && VOICES[character]);
  // A damaged save may lack a value, which must not stop the game from being shown.
  const word = (value: number | undefined, wordOf: (value: number) => string): string =>
    value === undefined ? '…' : wordOf(value);
  return (
    line?.({
      who: word(who, (seat) => isolated(players[seat].name)),
      amount: word(amount, (sum) => money(board, sum)),
      deed: word(deed, nameOf),
      deeds: deeds ? listed(deeds.map(nameOf)) : '…',
      group: word(group, groupOf),
      theirs: word(theirs, groupOf),
    }) ?? ''
  );
}
