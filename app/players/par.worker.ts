import { parentPort, workerData } from 'node:worker_threads';
import type { WorkerMessage } from '../workers/background';
import { parOf } from './daily';

parentPort?.postMessage({ result: parOf(workerData as string) } satisfies WorkerMessage);
