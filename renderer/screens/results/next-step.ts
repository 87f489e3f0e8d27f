import { useEffect, useState } from 'react';
import { t } from '../../../app/shared/language';
import { firstRealGame, isLesson, LEARNER } from '../../../app/shared/lesson';
import type { Household } from '../../../app/shared/players/household';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { mistakeIn } from '../../../app/shared/puzzles/progress';
import { nextChallenge } from '../../../app/shared/season/record';
import { said } from '../../../app/shared/season/season';
import type { GameView } from '../../../app/shared/view';
import { showScreen, tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { usePlayers } from '../../state/players';

interface Step {
  /** Why, in a sentence. */
  reason: string;
  name: string;
  take: () => void;
}

let reviewed: string | undefined;

export function review({ id }: GameView): void {
  reviewed = id;
  lookBack('review', 'current');
}

function stepAfter(view: GameView, winners: number[], household: Household | null): Step | undefined {
  const { id, setup } = view;
  if (isLesson(setup))
    return winners.includes(LEARNER)
      ? {
          reason: t(
            'You’ll do! Now for a friendly game, with one more rival and no last round: the last one left wins. Hints will explain the rest.',
          ),
          name: t('Play a real game'),
          take: () => tell('game:start', { setup: firstRealGame(setup), boardId: 'standard', seed: null }),
        }
      : {
          reason: t('Get the orange group and build on it, and you’ll have me next time.'),
          name: t('Play Alf again'),
          take: () => tell('lesson:start'),
        };
  const seated =
    household?.players.filter((one) => setup.seats.some(({ player }) => player === one.id)) ?? [];
  if (seated.some(({ puzzles }) => mistakeIn(puzzles, id)))
    return {
      reason: t('One decision in this game had a far better answer.'),
      name: t('Try it as a puzzle'),
      take: () => showScreen('puzzles'),
    };
  if (!setup.occasion && winners.every((seat) => setup.seats[seat].playedBy !== 'person'))
    return reviewed === id
      ? {
          reason: t('The same rivals, and new dice.'),
          name: t('Take revenge'),
          take: () => tell('game:again'),
        }
      : {
          reason: t('Was it the dice, or a decision?'),
          name: t('See what to learn'),
          take: () => review(view),
        };
  const player = seated.find((one) => one.id === household?.last);
  const next = player && nextChallenge(player);
  return (
    next && {
      reason: t('Next in the season: {title}.', { title: said(next.words.title) }),
      name: t('Go to the seafront'),
      take: () => {
        showScreen('season');
        tell('game:leave');
      },
    }
  );
}

/** The one thing that the results suggest. It goes by what was known as they opened, so it never changes under a finger. */
export function useNextStep(view: GameView, winners: number[]): Step | undefined {
  const [household] = useState(usePlayers.getState().household);
  const { id, table, setup } = view;
  const isGrownUp = setup.seats.some(({ playedBy }) => playedBy === 'person') && !isPocketMoney(table.rules);
  const isSearched = isGrownUp && !setup.occasion && setup.seats.some(({ player }) => player);
  useEffect(() => {
    if (!isSearched) return undefined;
    // Any mistake that this confirms joins the player's puzzles.
    tell('review:puzzle');
    return () => tell('review:cancel');
  }, [id, isSearched]);
  return isGrownUp ? stepAfter(view, winners, household) : undefined;
}
