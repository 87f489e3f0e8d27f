import { parentPort, workerData } from 'node:worker_threads';
import type { WorkerMessage } from '../workers/background';
import { speakAsParent } from '../workers/language';
import { measureBalance, type BalanceCheck } from './balance';
import { boardAsFile, type Export } from './export';
import { importBoard, type Said } from './import/assemble';
import type { Source } from './import/gather';
import { measureLength, type LengthCheck } from './length';

export type BoardJob =
  | { kind: 'import'; sources: Source[]; said: Said }
  | ({ kind: 'export' } & Export)
  | { kind: 'balance'; check: BalanceCheck }
  | { kind: 'lengths'; checks: LengthCheck[] };

const PROGRESS_MS = 80;

const job = workerData as BoardJob;
const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
let lastPosted = 0;

function onProgress(progress: number): void {
  if (performance.now() - lastPosted < PROGRESS_MS) return;
  lastPosted = performance.now();
  post({ progress });
}

async function work(): Promise<unknown> {
  switch (job.kind) {
    case 'import':
      return importBoard(job.sources, job.said);
    case 'export':
      return boardAsFile(job);
    case 'balance':
      return measureBalance(job.check, onProgress);
    case 'lengths':
      return job.checks.map(measureLength);
  }
}

speakAsParent();
void work().then((result) => post({ result }));
