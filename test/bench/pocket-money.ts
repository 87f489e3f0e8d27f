// The figures for Pocket Money in docs/performance.md.

import { createGame, PRESETS, step, worthOf } from '@property-tycoon/engine';
import { createMind, decide } from '@property-tycoon/engine/computer';
import board from '../../assets/boards/sandcastle-bay.json';
import { playAsChild } from '../support/child';

const GAMES = Number(process.argv[2] ?? 100);
const seeds = (count) => Array.from({ length: count }, (_, index) => Number(process.argv[3] ?? 1000) + index);
const share = (all, fits) => `${Math.round((100 * all.filter(fits).length) / all.length)}%`;

/** The baseline keeps £200 in hand, so it is shown each sum at 100 times its size: it keeps two coins. */
const SCALE = 100;
const LARGE = JSON.parse(JSON.stringify(board), (key, value) =>
  ['price', 'houseCost', 'amount', 'salary', 'bail'].includes(key) ? value * SCALE : value,
);
function enlarged(table) {
  const { players, decision } = table;
  const charge = decision.charge && { ...decision.charge, amount: decision.charge.amount * SCALE };
  const rich = players.map((player) => ({ ...player, cash: player.cash * SCALE }));
  return { ...table, board: LARGE, players: rich, decision: { ...decision, charge } };
}

function baselineWins(rival, seed) {
  const levels = seed % 2 ? ['baseline', rival] : [rival, 'baseline'];
  const minds = levels.map((level, seat) => createMind(level, seat, seed));
  let game = createGame({ board, rules: PRESETS.pocket, names: levels, seed });
  for (let seat; (seat = game.table.decision.seat) !== null;) {
    const seen = levels[seat] === 'baseline' ? enlarged(game.table) : game.table;
    const context = { people: [false, false], offersMuted: false, moods: false };
    ({ game } = step(game, decide(seen, minds[seat], context).action));
  }
  return String(game.table.decision.winners) === String(levels.indexOf('baseline'));
}

for (const rival of ['easy', 'normal'])
  console.log(
    `baseline beats ${rival}:`,
    share(seeds(5 * GAMES), (seed) => baselineWins(rival, seed)),
  );

const TABLES = ['person easy', 'person easy easy', 'person person', 'person person easy'];
for (const [table, spendsAll] of [...TABLES.map((seats) => [seats, false]), [TABLES[0], true]]) {
  const games = seeds(GAMES).map((seed) => {
    let most = 0;
    const onView = (view) => {
      most = Math.max(most, ...view.table.players.map((_, seat) => worthOf(view.table, seat)));
    };
    const { game, turns, minutes } = playAsChild(table.split(' '), seed, { onView, spendsAll });
    const own = game.log.filter(
      (entry) => entry.type === 'paid' && entry.to === 0 && !['unbuild', 'sell'].includes(entry.reason),
    );
    return { table: game.view.table, turns, minutes, most, gains: own.length };
  });
  const sorted = games.map(({ minutes }) => minutes).sort((one, other) => one - other);
  const turns = games.flatMap((game) => game.turns);
  const rounds = games.reduce((sum, game) => sum + game.table.round, 0);
  console.log(
    table,
    spendsAll ? '(spending every coin)' : '',
    JSON.stringify({
      minutes: [0.1, 0.5, 0.9].map((part) => sorted[Math.floor(part * GAMES)].toFixed(1)).join(' '),
      rounds: rounds / GAMES,
      firstSeatWins: share(games, (game) => game.table.decision.winners.includes(0)),
      reachTarget: share(games, (game) => game.most >= PRESETS.pocket.targetWorth),
      bankruptcy: share(games, (game) => game.table.departed.length > 0),
      greatestWorth: Math.max(...games.map(({ most }) => most)),
      turnsWithChoice: share(turns, ({ chose }) => chose),
      turnsWithDebt: share(turns, ({ owed }) => owed),
      gainsARound: (games.reduce((sum, { gains }) => sum + gains, 0) / rounds).toFixed(1),
    }),
  );
}
