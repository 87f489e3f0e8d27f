// Measures each character's style against its plain level: that it shows, and that it wins about as often.
import { CHARACTERS } from '@property-tycoon/engine/computer';
import { percent } from '../../app/shared/words/phrases';
import { HABITS, measureStyle } from './measure-style';
import { atLeast, atMost, report, times } from './targets';

const GAMES = { easy: 2000, normal: 2000, keen: 2000, hard: 1000, expert: 500 };
const MAX_POINTS_APART = 5;
const MIN_HABIT = 1.15;

const points = (gap) => `${gap.toFixed(1)} points`;

function rowsFor(level) {
  const plain = measureStyle(level, undefined, GAMES[level]);
  return CHARACTERS.flatMap((character) => {
    const styled = measureStyle(level, character, GAMES[level]);
    const [habit, usual] = [styled[character], plain[character]];
    console.error(
      `${character} at ${level} won ${percent(styled.wins)}, with ${times(habit / usual)} the habit`,
    );
    return [
      atMost(
        `${level} ${character}: wins, from plain`,
        Math.abs(styled.wins - plain.wins) * 100,
        MAX_POINTS_APART,
        points,
        ` (${percent(styled.wins)} against ${percent(plain.wins)})`,
      ),
      atLeast(
        `${level} ${character}: ${HABITS[character]}`,
        habit / usual,
        MIN_HABIT,
        times,
        ` (${habit.toFixed(2)} against ${usual.toFixed(2)})`,
      ),
    ];
  });
}

const named = process.argv.slice(2);
report((named.length > 0 ? named : Object.keys(GAMES)).flatMap(rowsFor));
