import { tryOut, type Dispute, type Trial } from '@property-tycoon/engine/analysis';
import { parentPort } from 'node:worker_threads';
import type { Decider, Findings, Form, ReviewGraph } from '../shared/contract/review';
import type { WorkerMessage } from '../workers/background';
import { speakAsParent } from '../workers/language';
import type { Save } from './format';
import { Review } from './review';

const STEPS_OF_PROGRESS = 100;

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

function reviewOf(save: Save): Review {
  let told = 0;
  return new Review(save, (share) => {
    if (share - told >= 1 / STEPS_OF_PROGRESS) post({ progress: (told = share) });
  });
}

const TASKS = {
  graph: (save: Save): ReviewGraph => reviewOf(save).graph(),
  findings: (save: Save): Findings => reviewOf(save).findings(),
  forms: (save: Save): Form[] => new Review(save).forms(),
  people: (save: Save): Decider[] => new Review(save).people(),
  trial: (dispute: Dispute & { crux: number }): Trial => tryOut(dispute, dispute.crux),
};

export type Tasks = typeof TASKS;

speakAsParent();
parentPort?.on('message', ({ task, subject }: { task: keyof Tasks; subject: never }) =>
  post({ result: TASKS[task](subject) }),
);
