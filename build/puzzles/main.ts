// Mines the puzzles, proves each again on fresh seeds, and rewrites assets/puzzles.json: npm run puzzles
// It carries on from its notes. Delete notes/proofs.jsonl to prove them again, or all the notes to mine afresh.

import { writeFileSync } from 'node:fs';
import type { Trial } from '../../engine/src/analysis/review/playouts';
import { mineGame, seedOf, themesWanted, type Find } from './mine';
import { Notebook } from './notebook';
import { boxOf } from './pack';
import { prove, type Care } from './proof';

/** The rarer themes may fall short of what is wanted. */
const MOST_GAMES = 1500;
/** The published figures come from this, so no lucky start may cut it short. */
const SECOND_PROOF: Care = { leastPairs: 32, patience: 1.5 };

function report(news: string): void {
  console.log(`${news}. ${Math.round(process.cpuUsage().user / 1e6)} s so far.`);
}

function mine(): Find[] {
  const games = new Notebook<Find[]>('games');
  while (games.notes.length < MOST_GAMES && themesWanted(games.notes.flat()).length > 0) {
    const finds = mineGame(games.notes.length, games.notes.flat());
    games.add(finds);
    for (const { id } of finds) report(`Found ${id}`);
  }
  return games.notes.flat();
}

function provedAgain(finds: Find[]): Find[] {
  const proofs = new Notebook<{ id: string; trials: Trial[] | null }>('proofs');
  return finds.flatMap((find) => {
    const { id, game, wrongs } = find;
    let proof = proofs.notes.find((note) => note.id === id);
    if (!proof) {
      proofs.add((proof = { id, trials: prove(find, wrongs, seedOf(game, 2), SECOND_PROOF) }));
      report(`${proof.trials ? 'Proved' : 'Dropped'} ${id}`);
    }
    return proof.trials ? [{ ...find, trials: proof.trials }] : [];
  });
}

const finds = mine();
const proved = provedAgain(finds);
writeFileSync('assets/puzzles.json', boxOf(proved));
report(`${proved.length} of ${finds.length} were proved again`);
