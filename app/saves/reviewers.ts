import { isSuspect } from '@property-tycoon/engine/analysis';
import type { Findings, Trials } from '../shared/contract/review';
import { Threads } from '../workers/threads';
import type { reviewTasks } from './review.worker';

export class Reviewers extends Threads<typeof reviewTasks> {
  constructor() {
    super('review');
  }

  /**
   * Plays out each doubtful verdict that has no trial yet, people's first, and gives all the trials: the same however
   * many `threads` there are. Null if it is stopped.
   */
  async confirm(
    { deciders, trials: known }: Findings,
    threads: number,
    onTrial: (trials: Trials) => void,
  ): Promise<Trials | null> {
    const trials = { ...known };
    const waiting = deciders.flatMap(({ verdicts }) =>
      verdicts
        .filter((verdict) => isSuspect(verdict) && !(verdict.crux in trials))
        .sort((one, other) => other.estimate - one.estimate),
    );
    const work = async (): Promise<boolean> => {
      for (let verdict; (verdict = waiting.shift());) {
        const trial = await this.run('trial', verdict);
        if (!trial) return false;
        trials[verdict.crux] = trial;
        onTrial(trials);
      }
      return true;
    };
    const finished = await Promise.all(Array.from({ length: threads }, work));
    return finished.every(Boolean) ? trials : null;
  }
}
