// The last player's side of the title.

import { HardHat, Puzzle, Sailboat, Sun, Users, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { describeRating } from '../../../app/shared/players/rating';
import { showDialog, showScreen, tell } from '../../state/app';
import { dayOf, today, useHasNewcomer, useLastPlayer } from '../../state/players';
import { useReply } from '../../state/use-reply';
import { Portrait } from '../../ui/art/Portrait';
import { Button } from '../../ui/controls/Button';

interface WayProps {
  icon: LucideIcon;
  name: string;
  /** What is next there for the player, in a few words. */
  next: string;
  onClick: () => void;
}

function Way({ icon, name, next, onClick }: WayProps): ReactNode {
  const nextId = useId();
  return (
    <div className="way">
      <Button look="quiet" icon={icon} aria-describedby={nextId} onClick={onClick}>
        {name}
      </Button>
      <p id={nextId} className="soft">
        {next}
      </p>
    </div>
  );
}

function SeasonWay({ player }: { player: string }): ReactNode {
  const { reply: next = '' } = useReply('season:next', player);
  return <Way icon={Sailboat} name={t('The season')} next={next} onClick={() => showScreen('season')} />;
}

function nextInPuzzles({ puzzles: { mistakes, solved } }: Player): string {
  if (mistakes.length > 0)
    return t('{count, plural, one {# mistake} other {# mistakes}} to put right', { count: mistakes.length });
  return solved.length > 0
    ? t('{count} solved', { count: solved.length }, 'puzzles')
    : t('Find the best move');
}

/** What is next for the last player. */
export function Ways(): ReactNode {
  const player = useLastPlayer();
  if (!player) return null;
  return (
    <nav className="ways sheet" aria-label={t('Next for {name}', { name: player.name })}>
      <div className="whose abreast">
        <Portrait face={player.portrait} mood="happy" />
        <p>
          <b>
            <bdi>{player.name}</bdi>
          </b>{' '}
          <span className="soft">{describeRating(player.rating)}</span>
        </p>
        <Button look="quiet" icon={Users} aria-label={t('Players')} onClick={() => showScreen('household')} />
      </div>
      <Way
        icon={HardHat}
        name={t('Lesson')}
        next={player.lesson === 'taken' ? t('Play Alf again') : t('Five minutes with Alf')}
        onClick={() => tell('lesson:start')}
      />
      <SeasonWay player={player.id} />
      <Way
        icon={Puzzle}
        name={t('Puzzles')}
        next={nextInPuzzles(player)}
        onClick={() => showScreen('puzzles')}
      />
      <Way
        icon={Sun}
        name={t('Today’s game')}
        next={dayOf(player, today()) ? t('Played: see your score') : t('Can you beat par?')}
        onClick={() => showDialog('today')}
      />
    </nav>
  );
}

/** Made to a newcomer until it is answered, or they play without it. It stands in nobody's way. */
export function LessonOffer(): ReactNode {
  const player = useLastPlayer();
  const isNew = useHasNewcomer([{ player: player?.id }]);
  if (!isNew || player?.lesson !== 'offered') return null;
  return (
    <section className="lesson-offer sheet stack" aria-label={t('Lesson')}>
      <div className="abreast">
        <Portrait face="alf" mood="happy" />
        <p>{t('New here? I’m Alf. Play me for five minutes, and I’ll show you how it’s done.')}</p>
      </div>
      <div className="row">
        <Button look="primary" onClick={() => tell('lesson:start')}>
          {t('Show me')}
        </Button>
        <Button look="quiet" onClick={() => tell('lesson:decline')}>
          {t('No, thanks')}
        </Button>
      </div>
    </section>
  );
}
