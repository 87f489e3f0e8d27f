import { seededRandom } from '@property-tycoon/engine/rules';
import { randomInt, randomUUID } from 'node:crypto';
import { writeOrRefuse } from '../../files/write';
import { playedThrough } from '../../flow/advance';
import { openSession } from '../../flow/session';
import { newSave, saveText } from '../../saves/format';
import { parseSave } from '../../saves/read';
import { MAX_SEED, TOKENS, type Setup } from '../../shared/setup';
import type { ScenarioRun } from './run';

/** Writes a scenario as a game between people, whose opening is its position. */
export function saveScenario(file: string, { opening, taken }: ScenarioRun, target: string): void {
  const { table, chance } = opening;
  const setup: Setup = {
    seats: table.players.map(({ name }, seat) => ({ name, token: TOKENS[seat], playedBy: 'person' })),
    rules: table.rules,
    minutes: null,
    decisionSeconds: 0,
    moods: true,
    takeBacks: true,
  };
  // Once the scripted dice run out, nobody should know the next.
  const seed = randomInt(MAX_SEED + 1);
  const prepared = { table, chance: { ...chance, random: seededRandom(seed) } };
  const session = playedThrough(openSession('scenario', setup, table.board, { seed, prepared }), taken);
  const text = saveText(newSave(session, randomUUID()));
  // A scenario may hold what a game cannot, such as a very long name.
  parseSave(file, Buffer.from(text), 'scenario');
  writeOrRefuse(target, text);
}
