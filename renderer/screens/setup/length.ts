// How long a game is likely to last. The standard board's figures are made by build/lengths.ts, and any other
// board is played on the spot. docs/performance.md gives the method.

import { PRESETS, type PresetName, type Rules } from '@property-tycoon/engine';
import { MIN_PLAYERS } from '@property-tycoon/engine/rules';
import { useEffect, useState } from 'react';
import type { BoardEntry, Length } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { POCKET_BOARD_ID } from '../../../app/shared/pocket-money';
import { SECONDS_A_TURN, type Seat } from '../../../app/shared/setup';
import { warn } from '../../state/app';
import { request } from '../../state/ipc';
import { parseWhole } from '../../ui/controls/whole-number';
import { FIRST_FORM, setupOf, useForm, withRules, type SetupForm } from './form';
import MEDIAN_TURNS from './lengths.json';

/** Fitted to the lengths that `npm run bench:pocket` finds. */
const POCKET_SECONDS_A_TURN = { person: 22, computer: 9 };
/** For the whole table. */
const MIN_ENDLESS_CASH = 30_000;
const MIN_ENDLESS_BONUS = 2000;
const MIN_ENDLESS_SHARE = 0.15;
export const SUGGESTED_ROUNDS = 40;

interface Trial {
  boardId: string;
  rules: Rules;
  players: number;
}

export interface Forecast {
  lengthOf: (preset: PresetName) => string;
  /** Why games with the choices as they stand seldom end, if they do. */
  endless: string | null;
}

function inWords(turns: number | null, preset: PresetName, seats: Seat[]): string {
  if (turns === null) return t('Needs a time limit');
  const [seconds, nearest] = preset === 'pocket' ? [POCKET_SECONDS_A_TURN, 1] : [SECONDS_A_TURN, 5];
  const round = seats.reduce(
    (sum, { playedBy }) => sum + seconds[playedBy === 'person' ? 'person' : 'computer'],
    0,
  );
  const minutes = ((turns / seats.length) * round) / 60;
  return t('About {minutes} minutes', { minutes: Math.max(5, nearest * Math.round(minutes / nearest)) });
}

/** One rich player ends a game the sooner: it takes two to keep it going. */
function secondRichest({ rules, seats }: SetupForm): number {
  return seats
    .map(({ typedCash = '' }) => parseWhole(typedCash) ?? rules.startingCash)
    .sort((one, other) => other - one)[1];
}

function whySeldomEndsOnStandard(form: SetupForm): string | null {
  const { rules, seats } = form;
  if (!rules.trading) return t('Without trading, many games never end.');
  if (secondRichest(form) * seats.length >= MIN_ENDLESS_CASH)
    return t('With so much cash, many games never end.');
  return rules.goBonus >= MIN_ENDLESS_BONUS ? t('With so large a Go bonus, a game may never end.') : null;
}

/** Has the trials played, each once while the screen is open. The first goes ahead by itself, to be known sooner. */
function useTrials(trials: Trial[]): (trial: Trial) => Length | undefined {
  const [lengths, setLengths] = useState<Partial<Record<string, Length>>>({});
  const keys = [...new Set(trials.map((trial) => JSON.stringify(trial)))];
  const wanted = `[${(lengths[keys[0]] ? keys.filter((key) => !lengths[key]) : keys.slice(0, 1)).join()}]`;
  useEffect(() => {
    const asked = JSON.parse(wanted) as Trial[];
    if (asked.length === 0) return undefined;
    request('boards:lengths', asked).then(
      (found) => {
        const entries = (found ?? []).map((length, at) => [JSON.stringify(asked[at]), length] as const);
        setLengths((known) => ({ ...known, ...Object.fromEntries(entries) }));
      },
      ({ message }: Error) => warn(message),
    );
    return () => void request('boards:lengths', []);
  }, [wanted]);
  return (trial) => lengths[JSON.stringify(trial)];
}

export function useForecast(library: BoardEntry[] = []): Forecast {
  const form = useForm();
  const { boardId, rules, seats, abridged } = form;
  const players = seats.length;
  const trialOf = (preset: PresetName): Trial | null => {
    const id = withRules(form, PRESETS[preset]).boardId;
    const usual = preset === 'pocket' ? POCKET_BOARD_ID : FIRST_FORM.boardId;
    return id === usual ? null : { boardId: id, rules: PRESETS[preset], players };
  };
  const isOpenEnded = !abridged && !rules.roundLimit && setupOf(form) !== null;
  const chosen =
    isOpenEnded && boardId !== FIRST_FORM.boardId
      ? { boardId, rules: { ...rules, startingCash: secondRichest(form) }, players }
      : null;
  const presets = Object.keys(PRESETS) as PresetName[];
  const resultOf = useTrials(
    [chosen, ...presets.map(trialOf)].filter((trial): trial is Trial =>
      library.some(({ id }) => id === trial?.boardId),
    ),
  );

  const whySeldomEnds = (): string | null => {
    if (!chosen) return isOpenEnded && !rules.targetWorth ? whySeldomEndsOnStandard(form) : null;
    const isEndless = (resultOf(chosen)?.unfinished ?? 0) >= MIN_ENDLESS_SHARE;
    return isEndless ? t('On this board, with these rules, many games never end.') : null;
  };
  return {
    endless: whySeldomEnds(),
    lengthOf: (preset) => {
      const trial = trialOf(preset);
      const turns = trial ? resultOf(trial)?.turns : MEDIAN_TURNS[preset][players - MIN_PLAYERS];
      return turns === undefined ? t('Timing it…') : inWords(turns, preset, seats);
    },
  };
}
