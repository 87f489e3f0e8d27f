import { createGame, PRESETS, STANDARD_BOARD, type Action } from '@property-tycoon/engine';
import { playOn } from '../../engine/src/analysis/play';
import { computersOnly } from '../../engine/src/computer/bot';
import { decide, decideBy } from '../../engine/src/computer/decide';
import { hardWith } from '../../engine/src/computer/hard/hard';
import type { Weights } from '../../engine/src/computer/hard/weights';
import { spareDeeds } from '../../engine/src/computer/holdings';
import type { Trader } from '../../engine/src/computer/judgement';
import { createMind, type Level } from '../../engine/src/computer/mind';
import { gainsGroup, listValue, offerOf, reversed } from '../../engine/src/computer/trading/deal';
import { bestPrice, hardLimit, spendable, wantedProfit } from '../../engine/src/computer/trading/terms';
import { refusalOf } from '../../engine/src/rules/legality';

const MAX_ROUNDS = 200;

/** `dealer` is Normal with sharp sales added, and `hard` plays by the weights that the run began with. */
export type Rival = Level | 'dealer';

/** The least that it sells for, in list prices. */
const MARK_UP = { odd: 1.4, completing: 5 };

/**
 * A sharp person finds out by trial the most that a computer will pay, which no level does. This sparring partner
 * is simply told, and sells at that price, so that tuning punishes any deed that Hard overvalues.
 */
function sharpSale(buyer: Trader, seller: number): Action | undefined {
  const { table, seat, judgement } = buyer;
  const stock = spareDeeds(table, seller);
  if (stock.length === 0) return undefined;
  const deal = { seat, partner: seller, give: [], get: [stock[table.round % stock.length]] };
  const least = listValue(table, deal.get) * MARK_UP[gainsGroup(table, deal) ? 'completing' : 'odd'];
  const most = Math.min(spendable(buyer), hardLimit(table, deal));
  const price = bestPrice(judgement.weigher(table)(deal).own, wantedProfit(buyer, deal), least, most);
  if (price === undefined) return undefined;
  const offer = offerOf(reversed(deal), -price);
  return refusalOf(table, offer) ? undefined : offer;
}

/** Whether Hard with these weights wins a game. A lead in a game that never ends is no win. */
export function wins(weights: Weights, rivals: Rival[], pupil: number, seed: number): boolean {
  const names = rivals.toSpliced(pupil, 0, 'hard');
  const minds = names.map((name, seat) => createMind(name === 'dealer' ? 'normal' : name, seat, seed));
  const game = createGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names, seed });
  const { table } = game;
  const context = computersOnly(names.length);
  const judgement = hardWith(weights);
  const dealtIn = names.map(() => 0);
  const choose = (seat: number): Action => {
    if (seat === pupil) return decideBy(judgement, table, minds[seat], context).action;
    if (names[seat] === 'dealer' && table.decision.kind === 'end' && dealtIn[seat] < table.round) {
      dealtIn[seat] = table.round;
      const buyer = { table, seat: pupil, mind: minds[pupil], context, judgement };
      const sale = table.departed.includes(pupil) ? undefined : sharpSale(buyer, seat);
      if (sale) return sale;
    }
    return decide(table, minds[seat], context).action;
  };
  const { winners, finished } = playOn(game, choose, MAX_ROUNDS);
  return finished && winners.includes(pupil);
}
