import { refusalOf } from '@property-tycoon/engine';
import { deedsOf, mayAcquireDeeds } from '@property-tycoon/engine/rules';
import { Lightbulb } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { changeSettings, useApp } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';

interface Lesson {
  text: Phrase;
  applies: (view: GameView, seat: number) => boolean;
}

/** The first that applies, and has not been seen, is shown. */
const LESSONS: Record<string, Lesson> = {
  roll: {
    text: phrase('Press Roll, or Space, to throw the dice. Point at any square to see its deed.'),
    applies: ({ stage }) => stage === 'ROLL',
  },
  firstLap: {
    text: phrase('Nobody can buy on their first lap. Pass Go once, and the town is for sale.'),
    applies: ({ stage, table }, seat) => stage === 'DEVELOPMENT' && !mayAcquireDeeds(table, seat),
  },
  buy: {
    text: phrase('Deeds earn rent. Collect a whole group and you can build on it.'),
    applies: ({ stage }) => stage === 'BUY',
  },
  auction: {
    text: phrase('The highest bid wins, and may be a bargain. A pass is final.'),
    applies: ({ stage }) => stage === 'AUCTION',
  },
  jail: {
    text: phrase('Leave at once while there are deeds to buy. Later on, jail is a safe place.'),
    applies: ({ stage }) => stage === 'JAIL_CHOICE',
  },
  debt: {
    text: phrase('A mortgaged deed stays yours, but earns no rent until you repay the loan.'),
    applies: ({ table }) => table.decision.kind === 'debt',
  },
  offer: {
    text: phrase('Look at what the other side gains: a whole group is worth far more than its price.'),
    applies: ({ stage }) => stage === 'TRADE',
  },
  build: {
    text: phrase('You own a whole group. Press Build: houses multiply its rent.'),
    applies: ({ stage, table }, seat) =>
      stage === 'DEVELOPMENT' &&
      deedsOf(table, seat).some((square) => !refusalOf(table, { type: 'build', square })),
  },
  trade: {
    text: phrase('Point at a player to light up their estate. Trade for the street that you lack.'),
    applies: ({ stage, table }, seat) =>
      stage === 'ROLL' && table.rules.trading && deedsOf(table, seat).length >= 4,
  },
  skip: {
    text: phrase('Space skips an animation, and Skip to my turn passes over the computers’ moves.'),
    applies: ({ stage, setup }) =>
      stage === 'DEVELOPMENT' && setup.seats.some(({ playedBy }) => playedBy !== 'person'),
  },
};

function markSeen(lesson: string): void {
  const { hintsSeen } = useApp.getState().settings;
  if (!hintsSeen.includes(lesson)) changeSettings({ hintsSeen: [...hintsSeen, lesson] });
}

/** A line for a newcomer, once for each kind of decision. Answering the decision dismisses it. */
export function Hint(): ReactNode {
  const { view } = useGame();
  const { hints, hintsSeen, coach } = useApp(({ settings }) => settings);
  const covered = usePanels(({ panel }) => panel !== null) || view.paused;
  const { asking } = view;
  const lesson =
    hints && !coach && asking !== null
      ? Object.keys(LESSONS).find((name) => !hintsSeen.includes(name) && LESSONS[name].applies(view, asking))
      : undefined;
  useEffect(() => (lesson ? () => markSeen(lesson) : undefined), [lesson]);
  if (!lesson || covered) return null;
  return (
    <div className="note abreast framed" role="note" aria-label={t('Hint')}>
      <Lightbulb aria-hidden />
      <p role="status">{LESSONS[lesson].text()}</p>
      <Button look="quiet" size="small" onClick={() => changeSettings({ hints: false })}>
        {t('No more hints')}
      </Button>
    </div>
  );
}
