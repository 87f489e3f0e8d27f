import { play } from './positions';

/**
 * A test that reads as position, actions, result. No action may be refused unless the result says so,
 * and `because` gives the reason for each one that is.
 */
export function rule(title, position, actions, { because, ...result }) {
  test(title, () => {
    const { failures, reasons } = play({ ...position, actions, expect: { refused: [], ...result } });
    expect(failures).toEqual([]);
    if (because) expect(reasons).toEqual(because.map((words) => expect.stringContaining(words)));
  });
}

/** Seats Ann, Bob, Cy and Di, in that order, as far as there are descriptions. */
export function seat(...players) {
  return players.map((player, index) => ({ name: ['Ann', 'Bob', 'Cy', 'Di'][index], ...player }));
}

/** Dice written as two figures a roll: `dice(12, 33)` is a one and a two, then a double three. */
export function dice(...rolls) {
  return rolls.map((roll) => [Math.floor(roll / 10), roll % 10]);
}

const GROUPS = {
  brown: ['The Old Creek', 'Gangsters Paradise'],
  blue: ['The Angels Delight', 'Potter Avenue', 'Granger Drive'],
  purple: ['Skywalker Drive', 'Wookie Hole', 'Rey Lane'],
  orange: ['Bishop Drive', 'Dunham Street', 'Broyles Lane'],
  red: ['Yue Fei Square', 'Mulan Rouge', 'Han Xin Gardens'],
  deepBlue: ['James Webb Way', 'Turing Heights'],
};

/** Whole groups as a map of deeds: `groups({ brown: 2, blue: [1, 1, 0] })`. */
export function groups(states) {
  return Object.fromEntries(
    Object.entries(states).flatMap(([group, state]) =>
      GROUPS[group].map((name, index) => [name, Array.isArray(state) ? state[index] : state]),
    ),
  );
}
