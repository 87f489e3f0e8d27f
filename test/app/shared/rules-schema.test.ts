import { PRESETS } from '@property-tycoon/engine';
import { runScenario } from '../../../app/cli/scenario/run';
import { rulesSchema } from '../../../app/shared/schemas/engine';

test.each(Object.keys(PRESETS.tycoon))('stored rules without %s take its default', (name) => {
  const stored = { ...PRESETS.classic };
  delete stored[name];
  expect(rulesSchema.parse(stored)).toEqual({ ...PRESETS.classic, [name]: PRESETS.tycoon[name] });
});

test("a scenario's preset fills in what it leaves out", () => {
  const scenario = { rules: { preset: 'classic', goBonus: 5 }, players: [{ name: 'A' }, { name: 'B' }] };
  expect(runScenario('a.json', scenario).game.table.rules).toEqual({ ...PRESETS.classic, goBonus: 5 });
});
