import { createGame, type Action, type Table } from '@property-tycoon/engine';
import { isLastRound, MAX_PLAYERS, rivalsOf } from '@property-tycoon/engine/rules';
import { playOn } from '../../engine/src/analysis/play';
import { computersOnly } from '../../engine/src/computer/bot';
import { decideBy } from '../../engine/src/computer/decide';
import { describePlayers, describeTable } from '../../engine/src/computer/evaluator/inputs';
import { PLAYER_INPUTS, TABLE_INPUTS } from '../../engine/src/computer/evaluator/network';
import { surveyOf } from '../../engine/src/computer/evaluator/survey';
import type { Judgement } from '../../engine/src/computer/judgement';
import { createMind } from '../../engine/src/computer/mind';
import { candidateDeals } from '../../engine/src/computer/trading/candidates';
import { cedesGroup, gainsGroup, ownersAfter, stakes } from '../../engine/src/computer/trading/deal';
import { goingRate } from '../../engine/src/computer/trading/terms';
import { randomBelow, seededRandom, type RandomState } from '../../engine/src/model/random';
import { fraction, pick, type Setting } from './matches';

/** A position as the network sees it. */
export interface Sample {
  /** Those still in. */
  seats: number[];
  /** The table's inputs, and then each player's. */
  inputs: Float32Array;
  /** What follows tells nothing of this position, since a trade was forced on it. */
  cut: boolean;
}

export interface Episode {
  samples: Sample[];
  /** By seat. A game that is cut short goes by worth. */
  result: number[];
}

const MAX_ROUNDS = 200;
/** After this round a game changes slowly, and far fewer positions are kept. */
const LIVELY_ROUNDS = 70;
/** The share of throws and turns' ends that is kept. Those after a purchase or a trade, or in a last round, are all kept. */
const KEPT = 0.12;

const tableInputs = new Float64Array(TABLE_INPUTS);
const playerInputs = new Float64Array(PLAYER_INPUTS * MAX_PLAYERS);

function sampleOf(table: Table): Sample {
  const survey = surveyOf(table);
  const length = PLAYER_INPUTS * survey.tokens.length;
  describeTable(survey, tableInputs);
  describePlayers(survey, survey.estates, survey.cash, playerInputs);
  const inputs = new Float32Array(TABLE_INPUTS + length);
  inputs.set(tableInputs);
  inputs.set(playerInputs.subarray(0, length), TABLE_INPUTS);
  return { seats: survey.tokens.map(({ seat }) => seat), inputs, cut: false };
}

/** Strikes a deal that nobody chose, at any price, so that the evaluator sees what good players avoid. */
function forceTrade(table: Table, seat: number, random: RandomState): boolean {
  const deals = rivalsOf(table, seat).flatMap((partner) => candidateDeals(table, seat, partner, true));
  if (deals.length === 0) return false;
  const swaps = deals.filter((deal) => gainsGroup(table, deal) && cedesGroup(table, deal));
  const [one, other] = [pick(random, ...deals), pick(random, ...deals)];
  const drawn = gainsGroup(table, one) ? one : other;
  const deal = swaps.length > 0 ? pick(random, drawn, pick(random, ...swaps)) : drawn;
  const [buyer, seller] = [table.players[seat], table.players[deal.partner]];
  const price = goingRate(table, deal) + stakes(table, deal) * 2.5 * (fraction(random) - fraction(random));
  const cash = Math.max(-seller.cash, Math.min(buyer.cash, Math.round(price)));
  table.owners = ownersAfter(table, deal);
  buyer.cash -= cash;
  seller.cash += cash;
  return true;
}

/** Plays one game. `forcing` is the chance of a forced trade at each turn's end, in two of its rounds. */
export function playEpisode(setting: Setting, players: Judgement[], seed: number, forcing: number): Episode {
  const { board, rules, lastRound } = setting;
  const play = createGame({ board, rules, names: players.map((_, seat) => `Player ${seat + 1}`), seed });
  const { table } = play;
  const minds = players.map((_, seat) => createMind('expert', seat, seed));
  const context = computersOnly(players.length);
  const random = seededRandom(seed, MAX_PLAYERS + 1);
  const samples: Sample[] = [];
  // All together, so that most of the game runs on unbroken to its result.
  const forcedPair = 3 + randomBelow(random, players.length > 2 ? 7 : 35);
  let previous: Action['type'] = 'end';
  const choose = (seat: number): Action => {
    const { kind } = table.decision;
    if (table.round === lastRound && !table.timeUp) return { type: 'time' };
    const atRest = kind === 'roll' || kind === 'end' || (kind === 'jail' && rules.jail === 'doubles');
    const isFresh = previous === 'end' || previous === 'roll' || previous === 'stay' || previous === 'pay';
    const isNews = ['accept', 'buy', 'bid', 'pass'].includes(previous) || (isFresh && isLastRound(table));
    const kept = (isFresh && atRest ? KEPT : KEPT / 4) * (table.round > LIVELY_ROUNDS ? 0.1 : 1);
    if ((atRest && isNews) || ((atRest || kind === 'debt') && fraction(random) < kept))
      samples.push(sampleOf(table));
    const isForced = kind === 'end' && isFresh && Math.floor(table.round / 2) === forcedPair;
    if (isForced && fraction(random) < forcing) {
      const before = sampleOf(table);
      if (forceTrade(table, seat, random)) samples.push({ ...before, cut: true }, sampleOf(table));
    }
    const { action } = decideBy(players[seat], table, minds[seat], context);
    previous = action.type;
    return action;
  };
  const { winners } = playOn(play, choose, MAX_ROUNDS);
  return { samples, result: players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0)) };
}
