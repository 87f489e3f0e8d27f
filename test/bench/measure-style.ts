import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { deedsOf } from '@property-tycoon/engine/rules';
import { createMind, decide } from '@property-tycoon/engine/computer';
import { playOn } from '../../engine/src/analysis/play';
import { computersOnly } from '../../engine/src/computer/bot';
import { wholeGroups } from '../../engine/src/computer/holdings';
import { buildOn } from '../../engine/src/computer/rules-of-thumb';
import { isGrand, isHumble, isStation } from '../../engine/src/computer/styles';

const NAMES = ['A', 'B', 'C', 'D'];
const MAX_ROUNDS = 500;
/** Holdings are counted once, when most deeds are sold and few players are out. */
const CENSUS_ROUND = 20;

/** What shows each character's style. */
export const HABITS = {
  alf: 'chances to build taken',
  odette: 'offers made a game',
  singh: 'stations held',
  mei: 'auctions won a game',
  violet: 'dearest streets held',
  pip: 'cheapest streets held',
};

/** One player, as `character` or plain, against three plain ones of its level: its wins, and every habit. */
export function measureStyle(level, character, games) {
  const sums = { wins: 0, built: 0, chances: 0, odette: 0, singh: 0, mei: 0, violet: 0, pip: 0 };
  const context = computersOnly(NAMES.length);
  for (let seed = 1; seed <= games; seed++) {
    const own = seed % NAMES.length;
    const game = createGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names: NAMES, seed });
    const { table } = game;
    const minds = NAMES.map((_, seat) => createMind(level, seat, seed));
    minds[own].character = character;
    let lot = null;
    let builtIn = 0;
    const choose = (seat) => {
      const { decision } = table;
      if (lot !== null && table.owners[lot] === own) sums.mei++;
      lot = decision.kind === 'bid' ? decision.auction.square : null;
      const { action } = decide(table, minds[seat], context);
      if (seat !== own) return action;
      if (action.type === 'offer' && decision.kind !== 'trade') sums.odette++;
      if (action.type === 'build') builtIn = table.round;
      if (action.type === 'end') {
        const built = builtIn === table.round;
        if (built) sums.built++;
        if (built || buildOn(table, wholeGroups(table, own), table.players[own].cash)) sums.chances++;
      }
      return action;
    };
    playOn(game, choose, CENSUS_ROUND);
    const held = (likes) => deedsOf(table, own).filter((square) => likes(table, square)).length;
    sums.singh += held(isStation);
    sums.violet += held(isGrand);
    sums.pip += held(isHumble);
    let result;
    // Once it is out, the rest of the game cannot matter.
    do result = playOn(game, choose, table.round);
    while (!result.finished && table.round <= MAX_ROUNDS && !table.departed.includes(own));
    if (result.winners[0] === own) sums.wins++;
  }
  const { built, chances, ...totals } = sums;
  const averages = Object.entries(totals).map(([name, total]) => [name, total / games]);
  return { ...Object.fromEntries(averages), alf: built / chances };
}
