import { ranking, type Table } from '@property-tycoon/engine';
import type { Mood } from '@property-tycoon/engine/computer';
import { deedsOf, isInGame, layoutOf, mayAcquireDeeds } from '@property-tycoon/engine/rules';
import { Crown, PartyPopper, ThumbsDown } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { faceAt } from '../../../app/shared/cast';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isEvent } from '../../../app/shared/log';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { LEVEL_NAMES } from '../../../app/shared/setup';
import { listed, money, partyName, percent, placeName } from '../../../app/shared/words/phrases';
import { send, type ShownGame } from '../../state/game';
import { deedColour, TOKEN_COLOURS } from '../../ui/art/colours';
import { Portrait } from '../../ui/art/Portrait';
import { TokenBadge } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { scrollIntoView } from '../../ui/controls/focus';
import { useWinChances } from '../coach/coach';
import { endsByWorth, spotlightSeat, useGame } from '../common/game-context';
import { openPanel, usePanels } from '../common/panels';
import { moodAt, STATUS_NAMES } from '../common/people';
import { Coins } from '../pictures/parts';

/** Rounded to nothing, a smaller chance would read as being out of the game. */
const SLIM = 0.01;

const MOODS: Record<Mood, Phrase> = {
  delighted: phrase('{name} is delighted'),
  happy: phrase('{name} is happy'),
  calm: phrase('{name} is calm'),
  glum: phrase('{name} is glum'),
  angry: phrase('{name} is angry'),
};

/** The groups that a player has a share in: a card for each deed held, and a gap for each one lacking. */
const DeedStrip = memo(
  function DeedStrip({ table, seat }: { table: Table; seat: number }): ReactNode {
    const holds = (square: number): boolean => table.owners[square] === seat;
    const names = deedsOf(table, seat).map((square) => placeName(table.board, square));
    return (
      <div
        className="deed-strip"
        role="img"
        aria-label={names.length > 0 ? t('Deeds: {places}', { places: listed(names) }) : t('Deeds: none')}
      >
        {layoutOf(table.board)
          .sets.filter((set) => set.some(holds))
          .map((set) => (
            <span
              key={set[0]}
              className={set.every(holds) ? 'whole' : undefined}
              style={{ '--colour': deedColour(table.board, set[0]) }}
            >
              {set.map((square) => (
                <i
                  key={square}
                  className={holds(square) ? `held${table.mortgaged[square] ? ' mortgaged' : ''}` : undefined}
                />
              ))}
            </span>
          ))}
      </div>
    );
  },
  (one, other) =>
    String([one.table.owners, one.table.mortgaged]) === String([other.table.owners, other.table.mortgaged]),
);

const Gestures = memo(function Gestures(props: { seat: number; name: string; isSpent: boolean }): ReactNode {
  const { seat, name, isSpent } = props;
  return (['cheer', 'taunt'] as const).map((gesture) => (
    <Button
      key={gesture}
      look="quiet"
      size="small"
      icon={gesture === 'cheer' ? PartyPopper : ThumbsDown}
      aria-label={gesture === 'cheer' ? t('Cheer {name}', { name }) : t('Taunt {name}', { name })}
      whyNot={isSpent ? t('One cheer or taunt a round.') : null}
      onClick={() => send({ type: 'REACT', seat, gesture })}
    />
  ));
});

/** A deal's deeds, and any group that they complete, are shown before its cash. The players' figures move at once. */
function withDealPaid({ view: { table, beat }, log }: ShownGame): Table {
  const latest = beat && log.findLast(isEvent);
  if (latest?.type !== 'traded') return table;
  const { from, to, give, get } = latest.offer;
  const gains = { [from]: get.cash - give.cash, [to]: give.cash - get.cash };
  return {
    ...table,
    players: table.players.map((player, seat) => ({ ...player, cash: player.cash + (gains[seat] ?? 0) })),
  };
}

/** A player's worth, on a bar that runs to the target, or else to the leader's. */
function Score({ table, seat }: { table: Table; seat: number }): ReactNode {
  const standings = ranking(table);
  const { worth, place } = standings.find((standing) => standing.seat === seat)!;
  const leads = place === 1 && standings[1].place > 1;
  const share = worth / Math.max(1, standings[0].worth, table.rules.targetWorth ?? 0);
  return (
    <p className="score abreast" style={{ '--share': share }}>
      <span>{t('Worth')}</span>
      {leads && <Crown role="img" aria-label={t('In the lead')} />}
      <b>{money(table.board, worth)}</b>
    </p>
  );
}

function PlayerCard({ seat, chance }: { seat: number; chance?: number }): ReactNode {
  const game = useGame();
  const [{ view }, table] = [game, withDealPaid(game)];
  const { setup, moods } = view;
  const isCurrent = seat === spotlightSeat(view);
  const [player, { token, playedBy }, mood] = [table.players[seat], setup.seats[seat], moods[seat]];
  const name = partyName(table, seat);
  const playing = isInGame(player);
  const face = faceAt(setup.seats, seat);
  const inPictures = isPocketMoney(table.rules);
  const facts = [
    playedBy !== 'person' && LEVEL_NAMES[playedBy](),
    player.status !== 'playing' && STATUS_NAMES[player.status](),
    playing && !mayAcquireDeeds(table, seat) && t('First lap'),
    player.turnsToMiss &&
      t('Misses {turns, plural, one {# turn} other {# turns}}', { turns: player.turnsToMiss }),
    player.jailCards.length > 0 &&
      t('{cards, plural, one {# jail card} other {# jail cards}}', { cards: player.jailCards.length }),
    playing &&
      chance !== undefined &&
      (chance < SLIM
        ? t('Under {chance} to win', { chance: percent(SLIM, 0) })
        : t('{chance} to win', { chance: percent(chance, 0) })),
  ].filter(Boolean);
  const point = (pointedSeat: number | null) => (): void => usePanels.setState({ pointedSeat });
  return (
    <li
      className={playing ? 'player' : 'player out'}
      style={{ '--player': TOKEN_COLOURS[token] }}
      ref={isCurrent ? scrollIntoView : undefined}
      aria-current={isCurrent}
      onPointerEnter={point(playing ? seat : null)}
      onPointerLeave={point(null)}
    >
      <div className="player-face">
        {face && (
          <Portrait
            key={mood}
            face={face}
            mood={moodAt(view, seat)}
            label={mood ? MOODS[mood]({ name }) : undefined}
          />
        )}
        <TokenBadge token={token} />
      </div>
      <button
        type="button"
        className="player-name"
        aria-description={playing ? t('Shows this player’s estate') : t('Out of the game')}
        aria-disabled={!playing}
        onClick={() => playing && openPanel({ kind: 'estate', seat })}
        onFocus={point(playing ? seat : null)}
        onBlur={point(null)}
      >
        <bdi>{player.name}</bdi>
      </button>
      <b className="player-cash" data-party={seat}>
        {playing && money(table.board, player.cash)}
      </b>
      <div className="player-facts row">
        <p>
          {facts.join(' · ') ||
            t('{deeds, plural, one {# deed} other {# deeds}}', { deeds: deedsOf(table, seat).length })}
        </p>
        {playing && mood && !inPictures && (
          <Gestures seat={seat} name={name} isSpent={!view.manners[seat]?.heedsGesture} />
        )}
      </div>
      {playing && inPictures && (
        <div className="purse" aria-hidden>
          <Coins count={player.cash} />
        </div>
      )}
      {playing && !inPictures && <DeedStrip table={table} seat={seat} />}
      {playing && !inPictures && endsByWorth(view) && <Score table={table} seat={seat} />}
    </li>
  );
}

export function Players({ isCoached = true }: { isCoached?: boolean }): ReactNode {
  const { players } = useGame().view.table;
  const chances = useWinChances(isCoached);
  return (
    <ol className="players stack scrolls" aria-label={t('Players')}>
      {players.map((_, seat) => (
        <PlayerCard key={seat} seat={seat} chance={chances?.[seat]} />
      ))}
    </ol>
  );
}
