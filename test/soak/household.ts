// The people at the keyboard in the soak of kills: what they start, what they do, and what they have been shown.

import { PRESETS } from '@property-tycoon/engine';
import { randomBelow } from '@property-tycoon/engine/rules';
import { CHARACTERS } from '@property-tycoon/engine/computer';
import { revealsChance } from '../../app/flow/take-back';
import { SEAT_LEVELS } from '../../app/shared/setup';
import { pick } from '../../build/training/matches';
import { ask } from '../e2e/support/saves';
import { sensibleIntent, setupOf } from '../support/test-game';

/** One answer in this many is a take-back, where that is allowed, and one in this many a change of seat. */
const [TAKE_BACK_EVERY, SEAT_CHANGE_EVERY] = [4, 25];

/** It is short, so that some kills come as a game ends. */
export function someGame(random) {
  const levels = ['person', 'normal', pick(random, 'hard', 'expert'), pick(random, 'easy', 'person')];
  const rules = { ...pick(random, ...Object.values(PRESETS)), startingCash: 200, dealtDeeds: 4 };
  const setup = setupOf({
    seats: levels.slice(pick(random, 0, 0, 1)),
    rules,
    minutes: 1,
    decisionSeconds: 30,
  });
  const first = randomBelow(random, CHARACTERS.length);
  const seats = setup.seats.map((seat, index) =>
    seat.playedBy === 'person'
      ? { ...seat, startingCash: pick(random, undefined, 400) }
      : { ...seat, character: CHARACTERS[(first + index) % CHARACTERS.length] },
  );
  return { setup: { ...setup, seats }, boardId: pick(random, 'standard', 'standard', 'day-trip') };
}

function nextIntent(view, random) {
  const sensible = sensibleIntent(view);
  if (!sensible) return null;
  if (view.takeBack !== null && randomBelow(random, TAKE_BACK_EVERY) === 0) return { type: 'TAKE_BACK' };
  if (randomBelow(random, SEAT_CHANGE_EVERY) > 0) return sensible;
  const seat = randomBelow(random, view.setup.seats.length);
  const { name, playedBy: now } = view.setup.seats[seat];
  const playedBy = pick(random, ...['person', ...SEAT_LEVELS].filter((other) => other !== now));
  return { type: 'CHANGE_SEAT', seat, occupant: { name, playedBy } };
}

/** Answers for the window's people, and gives a note of all that they are shown, which it keeps up to date. */
export async function sitDown(page, random) {
  const seen = { log: [], warnings: [], view: null, takeBacks: 0, unansweredTakeBacks: 0 };
  await page.exposeFunction('onShown', (name, payload) => {
    if (name === 'app:warning' || (name === 'saves:trouble' && payload))
      seen.warnings.push(payload.cause ?? payload);
    if (name !== 'game:update' || !payload) return;
    const { view, entries, from } = payload;
    if (view.id !== seen.view?.id) seen.log = [];
    if (from < seen.log.length && view.news?.kind === 'tookBack') seen.takeBacks++;
    seen.view = view;
    seen.log.splice(from, Infinity, ...entries);
    const intent = nextIntent(view, random);
    if (!intent) return;
    const undoes = Number(intent.type === 'TAKE_BACK');
    seen.unansweredTakeBacks += undoes;
    ask(page, 'game:intent', { gameId: view.id, intent }).then(
      () => (seen.unansweredTakeBacks -= undoes),
      // An answer may be on its way when the kill comes.
      () => undefined,
    );
  });
  await page.evaluate('tycoon.listen((name, payload) => void onShown(name, payload))');
  return seen;
}

/** The entries that a save must hold. A take-back on its way may undo some, but none up to the last dice or card. */
export function owedEvents({ log, unansweredTakeBacks }) {
  return unansweredTakeBacks > 0 ? log.slice(0, log.findLastIndex(revealsChance) + 1) : log;
}
