import { parentPort, workerData } from 'node:worker_threads';
import type { WorkerMessage } from '../workers/background';
import { speakAsParent } from '../workers/language';
import type { Save } from './format';
import { reviewOf } from './review';

const STEPS_OF_PROGRESS = 100;

const save = workerData as Save;
const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
const stride = Math.ceil(save.record.length / STEPS_OF_PROGRESS);

function onProgress(done: number): void {
  if (done % stride === 0) post({ progress: done / save.record.length });
}

speakAsParent();
post({ result: reviewOf(save, onProgress) });
