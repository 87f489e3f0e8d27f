import { gameFaults } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import { randomGame, stepsOf } from '../../engine/random-play';

test('no position that play can reach is called impossible', () => {
  const holds = (game) => {
    for (const { result } of stepsOf(game)) {
      const [fault] = result.ok ? gameFaults(result.game) : [];
      if (fault) throw new Error(fault);
    }
  };
  fc.assert(fc.property(randomGame, holds), { seed: 1, numRuns: Number(process.env.PROPERTY_GAMES ?? 10) });
});
