import { STANDARD_BOARD } from '@property-tycoon/engine';
import { Lock, ScrollText, Star } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { MAX_STARS } from '../../../app/shared/season/goal';
import {
  greetingFor,
  hasPrize,
  nextChallenge,
  seatsOf,
  STARS_FOR_PRIZE,
  starsAt,
  winsToOpen,
} from '../../../app/shared/season/record';
import {
  challengeOf,
  CHALLENGES,
  openingOf,
  placeOf,
  PLACES,
  rulesOf,
  said,
  type Challenge,
} from '../../../app/shared/season/season';
import { LEVEL_NAMES } from '../../../app/shared/setup';
import { money } from '../../../app/shared/words/phrases';
import { Thumbnail } from '../../board/Thumbnail';
import { Aims, Stars } from '../../game/season/Aims';
import { showScreen, tell } from '../../state/app';
import { useLastPlayer } from '../../state/players';
import { useReply } from '../../state/use-reply';
import { loadImages } from '../../ui/art/images';
import { Portrait } from '../../ui/art/Portrait';
import { SeatName } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { rulesInBrief } from '../dialogs/rules-in-brief';
import { HostSays, PlacePicture, PrizeTicket, Tip, useChosen } from './parts';

interface Props {
  player: Player;
  challenge: Challenge;
}

const choose = (chosen: Challenge | null): void => useChosen.setState({ chosen });

function Seafront({ player, challenge }: Props): ReactNode {
  const chosen = placeOf(challenge);
  const group = useId();
  return (
    <div className="seafront framed" role="radiogroup" aria-label={t('The seafront')}>
      {PLACES.map((place) => {
        const [won, most] = [starsAt(player, place.challenges), place.challenges.length * MAX_STARS];
        return (
          <label key={place.host}>
            <input
              type="radio"
              name={group}
              checked={place === chosen}
              onChange={() =>
                choose(place.challenges.find((one) => starsAt(player, [one]) === 0) ?? place.challenges[0])
              }
            />
            <PlacePicture player={player} place={place} />
            <span className="signboard">
              <Portrait face={place.host} mood={place === chosen ? 'happy' : 'calm'} />
              <b>{said(place.words.name)}</b>
              <span className="stars" role="img" aria-label={t('Stars: {won} of {most}', { won, most })}>
                <Star className={won > 0 ? 'lit' : undefined} /> {won}
              </span>
            </span>
          </label>
        );
      })}
    </div>
  );
}

function Programme({ player, challenge }: Props): ReactNode {
  const group = useId();
  const place = placeOf(challenge);
  return (
    <section className="programme sheet stack">
      <div role="radiogroup" aria-label={said(place.words.name)}>
        {place.challenges.map((one) => (
          <label key={one.id} className="pick abreast">
            <input type="radio" name={group} checked={one === challenge} onChange={() => choose(one)} />
            <span className="number">{CHALLENGES.indexOf(one) + 1}</span>
            <b>{said(one.words.title)}</b>
            {winsToOpen(player, one) > 0 ? (
              <Lock role="img" aria-label={t('Not open yet')} />
            ) : (
              <Stars won={starsAt(player, [one])} />
            )}
          </label>
        ))}
      </div>
      <PrizeTicket
        prize={place.prize}
        note={
          hasPrize(player, place)
            ? t('Yours to choose at set-up.')
            : t('The prize for {stars} stars here.', { stars: STARS_FOR_PRIZE })
        }
      />
    </section>
  );
}

/** Whatever How to play would say that it does not say of the standard rules. */
function SpecialRules({ challenge }: { challenge: Challenge }): ReactNode {
  const [own, usual] = [challenge, { ...challenge, rules: {} }].map((one) =>
    rulesInBrief(STANDARD_BOARD, rulesOf(one), null).flatMap(({ points }) => points),
  );
  const special = own.filter((point) => !usual.includes(point));
  return (
    special.length > 0 && (
      <p className="idea abreast">
        <ScrollText role="img" aria-label={t('Special rules')} />
        {special.join(' ')}
      </p>
    )
  );
}

function Briefing({ player, challenge }: Props): ReactNode {
  const place = placeOf(challenge);
  const { table } = openingOf(challenge, 0);
  const seats = seatsOf(challenge, player);
  const scene = said(challenge.words.scene);
  const lines = winsToOpen(player, challenge) > 0 ? [scene] : [greetingFor(player, challenge), scene];
  return (
    <section className="briefing sheet" tabIndex={0} aria-labelledby="challenge-title">
      <div className="stack">
        <h2 id="challenge-title">{said(challenge.words.title)}</h2>
        <HostSays host={place.host} mood="happy" lines={lines} />
        <Aims of={challenge} table={table} />
        <SpecialRules challenge={challenge} />
        {(challenge.id in player.season || challenge === CHALLENGES[0]) && <Tip challenge={challenge} />}
      </div>
      <div className="stack">
        <Thumbnail large table={table} setup={{ seats }} />
        <ul>
          {seats.map((seat, index) => (
            <li key={index} className="abreast">
              <SeatName seat={seat} />
              <span className="soft">{seat.playedBy !== 'person' && LEVEL_NAMES[seat.playedBy]()}</span>
              <b>{money(table.board, table.players[index].cash)}</b>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function StartButtons({ player, challenge }: Props): ReactNode {
  const { reply } = useReply('saves:list', 'autosaves');
  const unfinished = reply?.games.find(
    ({ setup, branch }) => !branch && challengeOf(setup) === challenge && setup.seats[0].player === player.id,
  );
  const wins = winsToOpen(player, challenge);
  const whyNot =
    wins > 0
      ? t('Win {wins, plural, one {one more challenge} other {# more challenges}} to open this one.', {
          wins,
        })
      : null;
  const stars = { won: starsAt(player, CHALLENGES), most: CHALLENGES.length * MAX_STARS };
  return (
    <>
      <p className="tally">
        {whyNot ?? t('{name} has {won} of {most} stars.', { name: player.name, ...stars })}
      </p>
      {unfinished && (
        <Button size="large" caution={{ once: true }} onClick={() => tell('saves:open', unfinished.ref)}>
          {t('Continue', {}, 'a saved game')}
        </Button>
      )}
      <Button
        look="primary"
        size="large"
        command="startGame"
        caution={{ once: true }}
        whyNot={whyNot}
        onClick={() => tell('season:start', challenge.id)}
      >
        {unfinished || player.season[challenge.id]
          ? t('Try again', {}, 'a challenge')
          : t('Play', {}, 'a challenge')}
      </Button>
    </>
  );
}

export default function SeasonScreen(): ReactNode {
  const player = useLastPlayer();
  const { chosen } = useChosen();
  useEffect(() => {
    void loadImages();
    return () => choose(null);
  }, []);
  if (!player) return null;
  const challenge = chosen ?? nextChallenge(player) ?? CHALLENGES[0];
  return (
    <Page
      title={t('The season')}
      onBack={() => showScreen('title')}
      buttons={<StartButtons player={player} challenge={challenge} />}
    >
      <div className="season">
        <Seafront player={player} challenge={challenge} />
        <Programme player={player} challenge={challenge} />
        <Briefing player={player} challenge={challenge} />
      </div>
    </Page>
  );
}
