import { playSeries } from '@property-tycoon/engine/computer';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from './simulation';

const { series, games, claimed } = workerData as Job;

function* claimGames(): Generator<number> {
  for (let game = Atomics.add(claimed, 0, 1); game < games; game = Atomics.add(claimed, 0, 1)) yield game;
}

parentPort?.once('message', () => parentPort?.postMessage(playSeries(series, claimGames())));
parentPort?.postMessage('ready');
