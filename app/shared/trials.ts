import type { Verdict } from '@property-tycoon/engine/analysis';
import type { Trials } from './contract/review';

export function withTrials(verdicts: Verdict[], trials: Trials): Verdict[] {
  return verdicts.map((verdict) => ({ ...verdict, trial: trials[verdict.crux] }));
}
