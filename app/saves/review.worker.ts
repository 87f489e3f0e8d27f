import { parentPort, workerData } from 'node:worker_threads';
import { actionPlaces } from '../shared/log';
import type { WorkerMessage } from '../workers/background';
import { speakAsParent } from '../workers/language';
import type { Save } from './format';
import { reviewOf } from './review';

const STEPS_OF_PROGRESS = 100;

const save = workerData as Save;
const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
const actions = actionPlaces(save.session.log).length;
const stride = Math.ceil(actions / STEPS_OF_PROGRESS);

function onProgress(done: number): void {
  if (done % stride === 0) post({ progress: done / actions });
}

speakAsParent();
post({ result: reviewOf(save, onProgress) });
