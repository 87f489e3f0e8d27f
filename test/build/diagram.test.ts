import { readFileSync } from 'node:fs';
import { ARCHITECTURE_PAGE, withDiagram } from '../../build/diagram';

test('the diagram in the docs is the machine’s own: "npm run diagram" redraws it', () => {
  const page = readFileSync(ARCHITECTURE_PAGE, 'utf8');
  expect(page).toContain('ROLL --> DICE_ANIMATION: ROLL');
  expect(page).toBe(withDiagram(page));
});
