import { parentPort, workerData } from 'node:worker_threads';
import { adviceIn, type Coached } from '../shared/coaching';
import type { WorkerMessage } from './background';
import { speakAsParent } from './language';

speakAsParent();
parentPort?.postMessage({ result: adviceIn(workerData as Coached) } satisfies WorkerMessage);
