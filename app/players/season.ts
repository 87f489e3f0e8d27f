// Starting a challenge, and what it brings its player.

import type { GameHost } from '../flow/host';
import type { Session } from '../flow/session';
import { t } from '../shared/language';
import type { Earned, Player } from '../shared/players/household';
import { MAX_STARS, standingOf } from '../shared/season/goal';
import { CHALLENGER } from '../shared/season/measures';
import { hasPrize, nextChallenge, seatsOf, starsAt, starsInWords, winsToOpen } from '../shared/season/record';
import {
  boardFor,
  challengeCalled,
  challengeOf,
  CHALLENGES,
  openingOf,
  placeOf,
  rulesOf,
  said,
} from '../shared/season/season';

export function nextInWords(player: Player): string {
  const next = nextChallenge(player);
  if (!next) return starsInWords(player);
  const [title, stars] = [said(next.words.title), starsAt(player, CHALLENGES)];
  return t('{stars, plural, =0 {{title}} one {{title} · # star} other {{title} · # stars}}', {
    title,
    stars,
  });
}

export function startChallenge(host: Pick<GameHost, 'startNew'>, player: Player, id: string): void {
  const challenge = challengeCalled(id);
  if (!challenge || winsToOpen(player, challenge) > 0) return;
  host.startNew(
    {
      seats: seatsOf(challenge, player),
      rules: rulesOf(challenge),
      minutes: null,
      decisionSeconds: 0,
      moods: true,
      takeBacks: true,
      occasion: { kind: 'challenge', id },
    },
    boardFor(challenge),
    null,
    (seed) => openingOf(challenge, seed),
  );
}

/** A try that is deleted unfinished is forgotten. */
export function creditChallenge(player: Player, { setup, game: { table }, log }: Session): Earned[] {
  const challenge = challengeOf(setup);
  if (!challenge || table.decision.kind !== 'over') return [];
  const place = placeOf(challenge);
  const hadPrize = hasPrize(player, place);
  const before = player.season[challenge.id]?.stars ?? 0;
  const { stars } = standingOf(challenge, table, log);
  const loss = table.players[CHALLENGER].status === 'bankrupt' ? 'ruined' : 'lost';
  // The record is kept in the order of play, for the host's memory.
  delete player.season[challenge.id];
  player.season[challenge.id] = {
    stars: Math.max(before, stars),
    last: stars === 0 ? loss : stars === MAX_STARS ? 'perfect' : 'won',
    round: Math.min(table.round, challenge.goal.rounds),
  };
  return [
    { kind: 'stars', gained: Math.max(0, stars - before), isPrizeWon: !hadPrize && hasPrize(player, place) },
  ];
}
