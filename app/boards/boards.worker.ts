import { parentPort, workerData } from 'node:worker_threads';
import { measureBalance } from './balance';
import { importBoard } from './import/assemble';
import type { Job, WorkerMessage } from '../workers/background';

const PROGRESS_MS = 80;

const job = workerData as Job;
const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
let lastPosted = 0;

function onProgress(progress: number): void {
  if (performance.now() - lastPosted < PROGRESS_MS) return;
  lastPosted = performance.now();
  post({ progress });
}

post({ result: job.kind === 'import' ? importBoard(job.sources) : measureBalance(job.check, onProgress) });
