import type { Table } from '@property-tycoon/engine';
import { Film, GraduationCap, Sailboat } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Earned, Player } from '../../../app/shared/players/household';
import { isBroken, standingOf, wasNear, type Reading } from '../../../app/shared/season/goal';
import { CHALLENGER } from '../../../app/shared/season/measures';
import {
  hasPrize,
  lastOpened,
  nextChallenge,
  STARS_FOR_PRIZE,
  starsAt,
} from '../../../app/shared/season/record';
import { CHALLENGES, placeOf, said, type Challenge } from '../../../app/shared/season/season';
import { endsByGoal } from '../../../app/shared/setup';
import { Figure } from '../../game/common/people';
import { useGame } from '../../game/common/game-context';
import { Aims, Stars } from '../../game/season/Aims';
import { showScreen, tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { useLastPlayer, usePlayers } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { Confetti } from '../results/Confetti';
import { HostSays, PlacePicture, PrizeTicket, Tip, useChosen } from './parts';

function toSeafront(chosen: Challenge): void {
  useChosen.setState({ chosen });
  showScreen('season');
  tell('game:leave');
}

function whyLost({ players, round }: Table, needs: Reading[]): string {
  const { status } = players[CHALLENGER];
  if (status === 'bankrupt') return t('You went bankrupt in round {round}.', { round });
  if (status === 'retired') return t('You gave up.');
  return needs.some(isBroken)
    ? t('A condition was broken in round {round}.', { round })
    : t('The rounds ran out.');
}

interface TakingsProps {
  player: Player;
  challenge: Challenge;
  stars: number;
  earned?: Extract<Earned, { kind: 'stars' }>;
}

/** The place as it now stands, and what the try has brought. */
function Takings({ player, challenge, stars, earned }: TakingsProps): ReactNode {
  const place = placeOf(challenge);
  const gained = earned?.gained ?? 0;
  const opened = gained > 0 && gained === stars && lastOpened(player);
  const tally = t('Stars: {won} of {most}', {
    won: starsAt(player, place.challenges),
    most: STARS_FOR_PRIZE,
  });
  return (
    <div className="takings stack">
      <PlacePicture player={player} place={place} />
      {gained > 0 && (
        <b>{t('{gained, plural, one {A new star} other {# new stars}} for the seafront.', { gained })}</b>
      )}
      {opened && <p>{t('Now open: {title}.', { title: said(opened.words.title) })}</p>}
      {earned?.isPrizeWon && (
        <PrizeTicket prize={place.prize} note={t('You’ve won it! Choose it at set-up.')} />
      )}
      {!hasPrize(player, place) && <PrizeTicket prize={place.prize} note={tally} />}
      {!earned && stars > starsAt(player, [challenge]) && (
        <p>{t('This try has been copied, so it earns no stars.')}</p>
      )}
    </div>
  );
}

/** A challenge's results. */
export function Verdict({ challenge }: { challenge: Challenge }): ReactNode {
  const { view, log } = useGame();
  const player = useLastPlayer();
  const credit = usePlayers((players) => players.credit);
  const earned =
    credit?.gameId === view.id ? credit.earned[CHALLENGER].find((one) => one.kind === 'stars') : undefined;
  const place = placeOf(challenge);
  const { stars, needs } = standingOf(challenge, view.table, log);
  const open = player && nextChallenge(player, challenge);
  const next = open !== challenge && open;
  const isOwn = player && view.setup.seats[CHALLENGER].player === player.id;
  const triumph = challenge === CHALLENGES.at(-1) ? t('Champion of the season!') : t('Challenge won!');
  const defeat = wasNear(challenge, view.table, log) ? t('So close!') : t('Not this time');
  const buttons = (
    <>
      <Button icon={Sailboat} onClick={() => toSeafront(challenge)}>
        {t('The seafront')}
      </Button>
      <div className="row looking-back">
        {!endsByGoal(view.setup) && (
          <Button look="quiet" icon={GraduationCap} onClick={() => lookBack('review', 'current')}>
            {t('Review')}
          </Button>
        )}
        <Button look="quiet" icon={Film} onClick={() => lookBack('replay', 'current')}>
          {t('Watch it back')}
        </Button>
      </div>
      <Button
        look={next && stars > 0 ? undefined : 'primary'}
        size="large"
        caution={{ once: true }}
        onClick={() => tell('season:start', challenge.id)}
      >
        {t('Try again', {}, 'a challenge')}
      </Button>
      {next && (
        <Button
          look={stars > 0 ? 'primary' : undefined}
          size="large"
          tip={said(next.words.title)}
          onClick={() => toSeafront(next)}
        >
          {t('Next challenge')}
        </Button>
      )}
    </>
  );
  return (
    <Page scenic title={said(challenge.words.title)} buttons={buttons}>
      <section className="challenge-end stack" tabIndex={0} aria-label={t('Results')}>
        <div className={`winner sunburst framed${stars > 0 ? ' celebrated' : ''}`}>
          <div className="row">
            <Figure seat={CHALLENGER} />
          </div>
          <h2>{stars > 0 ? triumph : defeat}</h2>
          <Stars won={stars} />
        </div>
        <div className="sheet">
          <div className="stack">
            <HostSays
              host={place.host}
              mood={stars > 0 ? 'calm' : 'delighted'}
              lines={[said(challenge.words[stars > 0 ? 'beaten' : 'gloat'])]}
            />
            {stars === 0 && <b>{whyLost(view.table, needs)}</b>}
            <Aims of={challenge} table={view.table} log={log} />
            <Tip challenge={challenge} />
          </div>
          {isOwn && <Takings {...{ player, challenge, stars, earned }} />}
        </div>
      </section>
      {stars > 0 && <Confetti />}
    </Page>
  );
}
