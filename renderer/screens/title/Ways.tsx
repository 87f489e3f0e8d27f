// The last player's side of the title.

import { HardHat, Puzzle, Sailboat, Sun, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { describeRating } from '../../../app/shared/players/rating';
import { showDialog, showScreen, tell } from '../../state/app';
import { dayOf, today, useHasNewcomer, useLastPlayer } from '../../state/players';
import { useReply } from '../../state/use-reply';
import { Portrait } from '../../ui/art/Portrait';
import { Button } from '../../ui/controls/Button';

function nextInPuzzles({ puzzles: { mistakes, solved } }: Player): string {
  if (mistakes.length > 0)
    return t('{count, plural, one {# mistake} other {# mistakes}} to put right', { count: mistakes.length });
  return solved.length > 0
    ? t('{count} solved', { count: solved.length }, 'puzzles')
    : t('Find the best move');
}

function WaysOf({ player }: { player: Player }): ReactNode {
  const { reply: nextInSeason = '' } = useReply('season:next', player.id);
  const lesson = player.lesson === 'taken' ? t('Play Alf again') : t('Five minutes with Alf');
  const day = dayOf(player, today()) ? t('Played: see your score') : t('Can you beat par?');
  const ways = [
    [HardHat, t('Lesson'), lesson, () => tell('lesson:start')],
    [Sailboat, t('The season'), nextInSeason, () => showScreen('season')],
    [Puzzle, t('Puzzles'), nextInPuzzles(player), () => showScreen('puzzles')],
    [Sun, t('Today’s game'), day, () => showDialog('today')],
  ] as const;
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
      {ways.map(([icon, name, next, go], index) => (
        <Button key={index} look="quiet" icon={icon} aria-description={next} onClick={go}>
          <span>
            {name}{' '}
            <span className="soft" aria-hidden>
              {next}
            </span>
          </span>
        </Button>
      ))}
    </nav>
  );
}

/** What is next for the last player. */
export function Ways(): ReactNode {
  const player = useLastPlayer();
  return player && <WaysOf player={player} />;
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
