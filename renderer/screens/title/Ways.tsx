import { HardHat, Sailboat, Sun, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeRating } from '../../../app/shared/players/rating';
import { showDialog, showScreen, tell } from '../../state/app';
import { dayOf, today, useLastPlayer } from '../../state/players';
import { useReply } from '../../state/use-reply';
import { Portrait } from '../../ui/art/Portrait';
import { Button } from '../../ui/controls/Button';
import { Way } from './Way';

function SeasonWay({ player }: { player: string }): ReactNode {
  const { reply: next = '' } = useReply('season:next', player);
  return <Way icon={Sailboat} name={t('The season')} next={next} onClick={() => showScreen('season')} />;
}

/** What is next for the last player. */
export function Ways(): ReactNode {
  const player = useLastPlayer();
  if (!player) return null;
  const standing = describeRating(player.rating);
  return (
    <nav className="ways sheet" aria-label={t('Next for {name}', { name: player.name })}>
      <Button
        className="whose"
        look="quiet"
        aria-label={t('Players')}
        aria-description={`${player.name}. ${standing}`}
        onClick={() => showScreen('household')}
      >
        <Portrait face={player.portrait} mood="happy" />
        <span>
          <bdi>{player.name}</bdi> <span className="soft">{standing}</span>
        </span>
        <Users aria-hidden />
      </Button>
      <Way
        icon={HardHat}
        name={t('Lesson')}
        next={player.lesson === 'taken' ? t('Play Alf again') : t('Five minutes with Alf')}
        onClick={() => tell('lesson:start')}
      />
      {/* A <Way> for each of the lesson, the season, the puzzles and today's game, in that order. */}
      <SeasonWay player={player.id} />
      <Way
        icon={Sun}
        name={t('Today’s game')}
        next={dayOf(player, today()) ? t('Played: see your score') : t('Can you beat par?')}
        onClick={() => showDialog('today')}
      />
    </nav>
  );
}
