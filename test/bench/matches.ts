// Prints the results of one set of matches, as JSON. `opponents.ts` bundles this, as the game is, and runs it.
import { createRequire } from 'node:module';
import { challenge, seated } from './challenge';
import { TRICKS } from './tricks';

const [set, count, releasedEngine] = process.argv.slice(2);
const games = Number(count);
const LEVELS = ['easy', 'normal', 'keen', 'hard', 'expert'];
const [baseline, expert] = [seated('baseline'), seated('expert')];
const each = (names, play) => Object.fromEntries(names.map((name) => [name, play(name)]));

const SETS = {
  ladder: () => ({
    ...each(LEVELS, (level) => challenge({ challenger: baseline, rival: seated(level), games })),
    family: challenge({ challenger: baseline, rival: seated('easy'), rivals: 3, rules: 'family', games }),
  }),
  tricks: () =>
    each(Object.keys(TRICKS), (name) => challenge({ challenger: TRICKS[name], rival: expert, games })),
  offers: () => {
    const challenger = TRICKS[Object.keys(TRICKS)[0]];
    return each(LEVELS, (level) => challenge({ challenger, rival: seated(level), rivals: 3, games }));
  },
  expert: () => {
    const old = seated('expert', createRequire(releasedEngine)(releasedEngine));
    return {
      old: challenge({ challenger: expert, rival: old, rivals: 3, isPerson: false, games }),
      hard: challenge({ challenger: expert, rival: seated('hard'), isPerson: false, games }),
    };
  },
  endings: () =>
    each(
      [...LEVELS.map((level) => `${level},${level}`), 'expert,hard', 'hard,normal', 'keen,easy'],
      (pair) => {
        const [challenger, rival] = pair.split(',').map((level) => seated(level));
        return challenge({ challenger, rival, isPerson: false, games });
      },
    ),
};

console.log(JSON.stringify(SETS[set]()));
