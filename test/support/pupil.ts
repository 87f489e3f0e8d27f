import { createGame, PRESETS, refusalOf, STANDARD_BOARD } from '@property-tycoon/engine';
import { coach, verdictsOf } from '@property-tycoon/engine/analysis';
import { createMind, decide } from '@property-tycoon/engine/computer';
import { copyGame, stepInPlace } from '@property-tycoon/engine/rules';
import { IN_ENGLISH } from '@property-tycoon/engine/words';

const RIVALS = [['hard'], ['normal', 'expert'], ['person', 'easy']];
const STUBBORN_ANSWERS = 4;

/** The same deeds, for more of the pupil's cash. */
function counterTo({ give, get }, table) {
  const cash = Math.min(table.players[0].cash, give.cash + 60);
  return { type: 'offer', to: 0, give: { ...get, cash: 0 }, get: { ...give, cash } };
}

/** Ann does all that the coach says, and her first offers are refused or countered. Gives the places that the review faults. */
export function pupilsGame(seed, rounds) {
  const sitters = ['person', ...RIVALS[seed % RIVALS.length]].map((playedBy) => ({ playedBy }));
  const names = ['Ann', 'Bob', 'Cat'].slice(0, sitters.length);
  const rules = { ...PRESETS[seed % 2 ? 'tycoon' : 'classic'], startingCash: 900, dealtDeeds: 8 };
  const opening = createGame({ board: STANDARD_BOARD, rules, seed, names });
  const [actions, events] = [[], []];
  const game = { ...copyGame(opening), emit: (event) => events.push(event) };
  const { table } = game;
  const minds = sitters.map(({ playedBy }, seat) =>
    createMind(playedBy === 'person' ? 'normal' : playedBy, seat, seed),
  );
  const context = { people: names.map((_, seat) => seat === 0), offersMuted: false, moods: false };
  let rebuffs = 0;
  const choose = ({ seat, offer }) => {
    if (seat === 0) return coach(IN_ENGLISH, table, { sitters, events }).action;
    if (offer?.from !== 0 || rebuffs >= STUBBORN_ANSWERS) return decide(table, minds[seat], context).action;
    const counter = counterTo(offer, table);
    return (seed + rebuffs++) % 2 === 0 || refusalOf(table, counter) ? { type: 'reject' } : counter;
  };
  while (table.decision.kind !== 'over' && table.round <= rounds) {
    actions.push(choose(table.decision));
    if (stepInPlace(game, actions.at(-1))) throw new Error(`${JSON.stringify(actions.at(-1))} was refused.`);
  }
  const verdicts = verdictsOf(opening, actions, { sittersAt: () => sitters, onlyPeople: true });
  return {
    rebuffs,
    faulted: verdicts.filter(({ seat, estimate }) => seat === 0 && estimate > 0).map(({ crux }) => crux),
  };
}
