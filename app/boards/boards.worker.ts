import { speakAsParent } from '../workers/language';
import { serve } from '../workers/threads';
import { measureBalance } from './balance';
import { boardAsFile } from './export';
import { importBoard } from './import/assemble';
import { measureLength, type LengthCheck } from './length';

speakAsParent();
export const boardTasks = serve({
  import: (given: Parameters<typeof importBoard>) => importBoard(...given),
  export: boardAsFile,
  balance: measureBalance,
  lengths: (checks: LengthCheck[]) => checks.map(measureLength),
});
