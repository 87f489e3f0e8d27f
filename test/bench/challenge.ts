// Games as they are played in the window: the computers have moods, and hear every event.
import { playOn } from '../../engine/src/analysis/play';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import * as today from '../../engine/src/computer';
import { computersOnly } from '../../engine/src/computer/bot';
import { PRESETS } from '../../engine/src/model/options';
import { createGame } from '../../engine/src/schemas/checks';

const MAX_ROUNDS = 500;
/** Offers to the challenger are counted in this many spans of so many rounds. */
const SPANS = { count: 4, rounds: 10 };

/** A level of any release, as a bot that is told who the people are. */
export function seated(level, { createMind, decide, observe } = today) {
  return ({ seat, seed, context }) => {
    const mind = createMind(level, seat, seed);
    return {
      decide: (table) => decide(table, mind, context).action,
      observe: (event, table) => observe(mind, seat, event, table),
    };
  };
}

/** One challenger against so many rivals, in every seat in turn. A game that does not end goes by worth. */
export function challenge({ challenger, rival, rivals = 1, games, isPerson = true, rules = 'tycoon' }) {
  const names = Array.from({ length: rivals + 1 }, (_, seat) => `Player ${seat + 1}`);
  const tally = { games, wins: 0, unfinished: 0 };
  const spans = Array.from({ length: SPANS.count }, () => ({ rounds: 0, offers: 0 }));
  for (let seed = 1; seed <= games; seed++) {
    const own = seed % names.length;
    const play = createGame({ board: STANDARD_BOARD, rules: PRESETS[rules], names, seed });
    const { table } = play;
    const context = {
      people: names.map((_, seat) => isPerson && seat === own),
      offersMuted: false,
      moods: true,
    };
    const bots = names.map((_, seat) =>
      seat === own
        ? challenger({ seat, seed, context: computersOnly(names.length, !isPerson) })
        : rival({ seat, seed, context }),
    );
    const span = () => spans[Math.floor((table.round - 1) / SPANS.rounds)] ?? { rounds: 0, offers: 0 };
    play.emit = (event) => {
      for (const bot of bots) bot.observe?.(event, table);
      if (event.type === 'turnStarted' && event.seat === own) span().rounds++;
      if (event.type === 'offered' && event.offer.to === own && !event.counter) span().offers++;
    };
    let result;
    // Once it is out, the rest of the game cannot matter.
    do result = playOn(play, (seat) => bots[seat].decide(table), table.round);
    while (!result.finished && table.round <= MAX_ROUNDS && !table.departed.includes(own));
    if (result.winners.includes(own)) tally.wins += 1 / result.winners.length;
    if (!result.finished && table.round > MAX_ROUNDS) tally.unfinished++;
  }
  return { ...tally, offersBySpan: spans.map(({ rounds, offers }) => (offers / rounds) * SPANS.rounds) };
}
