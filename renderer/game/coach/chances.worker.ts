import type { Table } from '@property-tycoon/engine';
import { winChances } from '@property-tycoon/engine/computer';

const PLAYOUTS = 300;
/** Always the same, so that the figures move with the position and not by chance. It has nothing to do with the game's seed. */
const SEED = 1;

onmessage = ({ data: table }: MessageEvent<Table>) => postMessage(winChances(table, PLAYOUTS, SEED));
