import { Sailboat } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { showScreen } from '../../state/app';
import { useLastPlayer } from '../../state/players';
import { useReply } from '../../state/use-reply';
import { Portrait } from '../../ui/art/Portrait';
import { Way } from './Way';

function SeasonWay({ player }: { player: string }): ReactNode {
  const { reply: next = '' } = useReply('season:next', player);
  return <Way icon={Sailboat} name={t('The season')} next={next} onClick={() => showScreen('season')} />;
}

/** What is next for the last player. */
export function Ways(): ReactNode {
  const player = useLastPlayer();
  if (!player) return null;
  return (
    <nav className="ways sheet" aria-label={t('Next for {name}', { name: player.name })}>
      <p className="whose abreast">
        <Portrait face={player.portrait} mood="happy" />
        <bdi>{player.name}</bdi>
      </p>
      {/* A <Way> for each of the lesson, the season, the puzzles and today's game, in that order. */}
      <SeasonWay player={player.id} />
    </nav>
  );
}
