import { useEffect, useState } from 'react';
import { accuracyAt, rateOf } from '../../../app/shared/accuracy';
import type { Form } from '../../../app/shared/contract/review';
import { t } from '../../../app/shared/language';
import { firstRealGame, isLesson, LEARNER } from '../../../app/shared/lesson';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { nextChallenge } from '../../../app/shared/season/record';
import { said } from '../../../app/shared/season/season';
import { MAX_SEED } from '../../../app/shared/setup';
import type { GameView } from '../../../app/shared/view';
import { showScreen, tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { request } from '../../state/ipc';
import { useLastPlayer } from '../../state/players';
import { openPuzzle, usePuzzleFromGame } from '../puzzles/from-game';

export interface Step {
  /** Why, in a sentence. */
  reason: string;
  name: string;
  take: () => void;
}

/** Beneath this accuracy, a review has something to teach. */
const STRONG_PLAY = 80;

let reviewed: string | undefined;

export function review({ id }: GameView): void {
  reviewed = id;
  lookBack('review', 'current');
}

/** The lowest accuracy of the game's people. Undefined until it is known, and null if it cannot be. */
function useAccuracy(id: string, isWanted: boolean): number | null | undefined {
  const [forms, setForms] = useState<Form[]>();
  const isBusy = isWanted && !forms;
  useEffect(() => {
    if (!isBusy) return undefined;
    request('review:form', { shelf: 'history', id }).then(
      (found) => setForms(found ?? []),
      () => setForms([]),
    );
    return () => tell('review:cancel');
  }, [id, isBusy]);
  if (isBusy) return undefined;
  return forms?.length ? Math.min(...forms.map((form) => accuracyAt(rateOf([form])))) : null;
}

/** The one thing that the results suggest. There is none while it is being worked out, so that it never changes under a finger. */
export function useNextStep(view: GameView, winners: number[]): Step | null {
  const { id, table, setup } = view;
  const people = setup.seats.flatMap(({ playedBy }, seat) => (playedBy === 'person' ? [seat] : []));
  const isGrownUp = people.length > 0 && !isPocketMoney(table.rules);
  const isLost = isGrownUp && !setup.occasion && !people.some((seat) => winners.includes(seat));
  const player = useLastPlayer();
  const next = setup.seats.some((seat) => seat.player === player?.id) && player && nextChallenge(player);
  const puzzle = usePuzzleFromGame(isGrownUp && !setup.occasion && setup.seats.some(({ player }) => player));
  const accuracy = useAccuracy(id, isLost && puzzle === null && reviewed !== id);
  if (!isGrownUp || puzzle === undefined || accuracy === undefined) return null;
  const steps: (Step | false | null | undefined)[] = [
    isLesson(setup) &&
      (winners.includes(LEARNER)
        ? {
            reason: t(
              'You’ll do! Now for a friendly game. Nobody can buy until they’ve been round to Go, and there’s no last round, so forget worth: the last one left wins. Hints will explain the rest.',
            ),
            name: t('Play a real game'),
            // A game that is given its seed is not rated.
            take: () =>
              tell('game:start', {
                setup: firstRealGame(setup),
                boardId: 'standard',
                seed: Date.now() % MAX_SEED,
              }),
          }
        : {
            reason: t('Get the orange group and build on it, and you’ll have me next time.'),
            name: t('Play Alf again'),
            take: () => tell('lesson:start'),
          }),
    puzzle && {
      reason: t('One decision in this game had a far better answer.'),
      name: t('Try it as a puzzle'),
      take: () => openPuzzle(puzzle),
    },
    accuracy !== null &&
      accuracy < STRONG_PLAY && {
        reason: t('The dice were not the whole story.'),
        name: t('See what to learn'),
        take: () => review(view),
      },
    isLost && {
      reason: t('The same rivals, and new dice.'),
      name: t('Take revenge'),
      take: () => tell('game:again'),
    },
    next && {
      reason: t('Next in the season: {title}.', { title: said(next.words.title) }),
      name: t('Go to the seafront'),
      take: () => {
        showScreen('season');
        tell('game:leave');
      },
    },
  ];
  return steps.find(Boolean) || null;
}
