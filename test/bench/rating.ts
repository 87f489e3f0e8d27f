// npm run bench:rating -- [anchors | careers | daily] [SIZE]
import { createGame, STANDARD_BOARD } from '@property-tycoon/engine';
import { evaluate } from '@property-tycoon/engine/analysis';
import { randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import { printTable } from '../../app/cli/output';
import { parOf } from '../../app/players/daily';
import { afterGame, costOfStopping, RIVALS, SCALE } from '../../app/players/rate';
import { ANCHORS, doubtOf, FIRST_RATING, RATED_RULES } from '../../app/shared/players/rating';
import { SEAT_LEVELS } from '../../app/shared/setup';
import { playOn } from '../../engine/src/analysis/play';
import { computersOnly } from '../../engine/src/computer/bot';
import { seated } from './challenge';
import { atLeast, atMost, report } from './targets';

const MAX_ROUNDS = 300;
const SEATS = [2, 2, 3, 3, 3, 4, 4, 5];
const CAREER_GAMES = 50;
/** The anchors are fitted on the seeds from 1, and checked on those from here. */
const FRESH_SEEDS = 1_000_000;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const points = (value) => `${Math.round(value)} points`;

/** One level, taken for a person, at a table drawn from the seed. `onRound` is given the table and its seat. */
function play(level, seed, onRound?) {
  const random = seededRandom(seed);
  const pick = (list) => list[randomBelow(random, list.length)];
  const levels = Array.from({ length: pick(SEATS) }, () => pick(SEAT_LEVELS));
  const own = randomBelow(random, levels.length);
  levels[own] = level;
  const names = levels.map((_, seat) => `Player ${seat + 1}`);
  const game = createGame({ board: STANDARD_BOARD, rules: pick(RATED_RULES), names, seed });
  const { table } = game;
  const context = { people: names.map((_, seat) => seat === own), offersMuted: false, moods: true };
  const bots = levels.map((one, seat) =>
    seated(one)({ seat, seed, context: seat === own ? computersOnly(names.length) : context }),
  );
  const emit = (event) => bots.forEach((bot) => bot.observe(event, table));
  for (;;) {
    const { finished, winners } = playOn({ ...game, emit }, (seat) => bots[seat].decide(table), table.round);
    if (finished || table.round > MAX_ROUNDS) return { levels, own, winners };
    if (!table.departed.includes(own)) onRound?.(table, own);
  }
}

/** The strengths under which the games' winners are likeliest, by Hunter's iteration. A level has one as a person, and one as a rival. */
function anchors(games = 5000) {
  const played = Array.from({ length: games }, (_, index) => {
    const { levels, own, winners } = play(SEAT_LEVELS[index % 5], index + 1);
    const seats = levels.with(own, `person ${levels[own]}`);
    return { seats, winner: seats[winners[0]] };
  });
  const kinds = SEAT_LEVELS.flatMap((level) => [level, `person ${level}`]);
  let odds = Object.fromEntries(kinds.map((kind) => [kind, 1]));
  for (let step = 0; step < 100; step++) {
    const share = (kind, seats) =>
      seats.filter((one) => one === kind).length / seats.reduce((sum, one) => sum + odds[one], 0);
    odds = Object.fromEntries(
      kinds.map((kind) => [
        kind,
        mean(played.map(({ winner }) => Number(winner === kind))) /
          mean(played.map(({ seats }) => share(kind, seats))),
      ]),
    );
  }
  const fitted = (kind) => Math.round(ANCHORS.normal + SCALE * Math.log(odds[kind] / odds['person normal']));
  printTable(
    ['level', 'as a person', 'in use', 'as a rival', 'in use'],
    SEAT_LEVELS.map((level) => [
      level,
      ...[fitted(`person ${level}`), ANCHORS[level], fitted(level), RIVALS[level]].map(String),
    ]),
  );
}

/** A new player's rating after so many games, and that of a twin who stops each as soon as it looks lost. */
function career(level, firstSeed) {
  let [honest, quitter] = [FIRST_RATING, FIRST_RATING];
  for (let seed = firstSeed; seed < firstSeed + CAREER_GAMES; seed++) {
    let stoppedAt;
    const { levels, own, winners } = play(level, seed, (table, seat) => {
      if (stoppedAt || table.round % 5 > 0) return;
      const chances = evaluate(table);
      if (chances[seat] < 0.4 / chances.length) stoppedAt = chances;
    });
    const strengths = levels.map((one) => ({ mu: RIVALS[one], sigma: 0 }));
    const [rivals, hasWon] = [strengths.toSpliced(own, 1), winners.includes(own)];
    honest = afterGame(honest, rivals, hasWon);
    quitter = stoppedAt
      ? { ...quitter, mu: quitter.mu - costOfStopping(quitter, own, strengths.with(own, quitter), stoppedAt) }
      : afterGame(quitter, rivals, hasWon);
  }
  return { level, honest, quitter };
}

function careers(each = 10) {
  const all = Array.from({ length: each * 5 }, (_, index) =>
    career(SEAT_LEVELS[index % 5], FRESH_SEEDS + index * CAREER_GAMES),
  );
  const gapOf = ({ level, honest }) => honest.mu - ANCHORS[level];
  const settled = SEAT_LEVELS.map((level) => {
    const gap = mean(all.filter((one) => one.level === level).map(gapOf));
    const note = ` (${Math.round(ANCHORS[level] + gap)} for ${ANCHORS[level]})`;
    return atMost(`${level} settles from its anchor by`, Math.abs(gap), 50, points, note);
  });
  const covered = mean(all.map((one) => Number(Math.abs(gapOf(one)) <= doubtOf(one.honest))));
  const doubt = ` (± ${Math.round(mean(all.map(({ honest }) => doubtOf(honest))))})`;
  const gain = mean(all.map(({ honest, quitter }) => quitter.mu - honest.mu));
  report([
    ...settled,
    atLeast(
      'The doubt shown holds the anchor',
      covered,
      0.9,
      (share) => `${Math.round(100 * share)}%`,
      doubt,
    ),
    atMost('Stopping every game that looks lost gains', gain, 10, points),
  ]);
}

function daily(days = 60) {
  const dates = Array.from({ length: days }, (_, day) =>
    new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
  );
  const pars = dates.map((date) => parOf(date));
  printTable(
    ['in the seat', 'mean worth', 'least', 'beats par'],
    SEAT_LEVELS.map((level) => {
      const worths = dates.map((date) => parOf(date, level));
      const beaten = mean(worths.map((worth, day) => Number(worth > pars[day])));
      return [level, `${Math.round(mean(worths))}`, `${Math.min(...worths)}`, `${Math.round(100 * beaten)}%`];
    }),
  );
}

const [part = 'careers', size] = process.argv.slice(2);
({ anchors, careers, daily })[part](size && Number(size));
