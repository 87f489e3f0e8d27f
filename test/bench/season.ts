// Measures the season: npm run bench:season -- [TRIES] [CHALLENGE...]
import { printTable } from '../../app/cli/output';
import { CHALLENGES, placeOf, PLACES } from '../../app/shared/season/season';
import { atLeast, atMost, report } from './targets';
import { bestPlan, shareWith, tries } from './try-challenge';

/** Challenges are tuned on seeds from 1,000,000. */
const [PRACTICE_SEEDS, SEEDS] = [500_000, 1];
const MIN_POINTS_APART = 30;
const MINUTES = { least: 5, most: 15 };

const [count = '100', ...named] = process.argv.slice(2);
const TRIES = Number(count);
const points = (share) => (100 * share).toFixed(0);
const mean = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

const rows = CHALLENGES.filter(({ id }) => named.length === 0 || named.includes(id)).map((challenge) => {
  const plan = bestPlan(challenge, PRACTICE_SEEDS, Math.ceil(TRIES / 2));
  const good = tries(challenge, plan, SEEDS, TRIES);
  const [normal, careless] = ['normal', 'easy'].map((level) =>
    shareWith(1, tries(challenge, level, SEEDS, TRIES)),
  );
  const stars = [1, 2, 3].map((least) => shareWith(least, good));
  const minutes = good.map((one) => one.minutes).sort((one, other) => one - other)[Math.floor(TRIES / 2)];
  console.error(`${challenge.id}: ${points(stars[0])}%`);
  const busy = mean(good.map(({ busyShare }) => busyShare));
  return { challenge, plan, stars, normal, careless, busy, minutes };
});

printTable(
  [
    'challenge',
    'plan',
    'good %',
    '2 stars',
    '3 stars',
    'Normal %',
    'careless %',
    'rounds with a move %',
    'minutes',
  ],
  rows.map(({ challenge, plan, stars, normal, careless, busy, minutes }) => [
    challenge.id,
    plan,
    ...[...stars, normal, careless, busy].map(points),
    minutes.toFixed(1),
  ]),
);

const byPlace = (named.length === 0 ? PLACES : []).map((place) =>
  mean(rows.filter(({ challenge }) => placeOf(challenge) === place).map(({ stars }) => stars[0])),
);
const lengths = rows.map(({ minutes }) => minutes);
const tenths = (figure) => figure.toFixed(1);
report([
  atLeast(
    'least lead of good play over careless, in points',
    Math.min(...rows.map(({ stars, careless }) => stars[0] - careless)),
    MIN_POINTS_APART / 100,
    points,
  ),
  atLeast('shortest median, in minutes', Math.min(...lengths), MINUTES.least, tenths),
  atMost('longest median, in minutes', Math.max(...lengths), MINUTES.most, tenths),
  ...byPlace.map((share, index) =>
    atMost(
      `good play's passes with ${PLACES[index].host}, in per cent`,
      share,
      byPlace[index - 1] ?? 1,
      points,
    ),
  ),
]);
