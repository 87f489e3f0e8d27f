import { STANDARD_BOARD } from '@property-tycoon/engine';
import { createMind, decide, observe, type Level } from '@property-tycoon/engine/computer';
import { stepInPlace } from '@property-tycoon/engine/rules';
import { openSession, type Session } from '../flow/session';
import { DAILY_SEAT, dailyScore, dailySeed, dailySetup } from '../shared/players/daily';
import type { Player } from '../shared/players/household';
import { MAX_DAYS_KEPT } from '../shared/players/players';
import { explainRefusal } from '../shared/words/phrases';

/** What a level is worth at the end, in the player's seat. Its rivals take it for a person. */
export function parOf(date: string, level: Level = 'expert'): number {
  const [seed, setup] = [dailySeed(date), dailySetup(date, { id: '', name: '?', portrait: 'terrier' })];
  const session = openSession('', setup, STANDARD_BOARD, { seed, prepared: null });
  const { game } = session;
  const { table } = game;
  const minds = session.minds.map((mind, seat) => mind ?? createMind(level, seat, seed));
  while (table.decision.kind !== 'over') {
    const awaited = table.decision.seat;
    const people = minds.map((_, seat) => seat === DAILY_SEAT && seat !== awaited);
    const { action } = decide(table, minds[awaited], { people, offersMuted: false, moods: setup.moods });
    const refusal = stepInPlace(
      { ...game, emit: (event) => minds.forEach((mind, seat) => observe(mind, seat, event, table)) },
      action,
    );
    if (refusal) throw new Error(explainRefusal(table, refusal));
  }
  return dailyScore(table);
}

/** Only a day's first try counts, since it shows the dice. One that is given up has no score. */
export function creditDaily(player: Player, date: string, { game: { table } }: Session): void {
  if (player.days.some((day) => day.date === date)) return;
  const worth = table.decision.kind === 'over' ? dailyScore(table) : null;
  player.days = [...player.days, { date, worth }].slice(-MAX_DAYS_KEPT);
}
