// When the computers put offers to people, and on what terms.

import { isInGame, type Table } from '../../model/game';
import { OPENING_ROUNDS, type Trader } from '../judgement';
import { NORMAL } from '../normal';
import { gainsGroup, type Deal } from './deal';
import { recall } from './memory';
import { askingPrice, goingRate } from './terms';

/** A person who refuses everything still hears an offer about once in this many rounds. */
const MAX_ROUNDS_OF_PEACE = 4;
const REFUSALS_TO_DESPAIR = { person: 1, computer: 3 };

export function isGuileless({ table, judgement }: Trader): boolean {
  return !!judgement.opensGuilelessly && table.round < OPENING_ROUNDS;
}

/** The computers take it in turns, so that a person hears at most one offer a round from all of them together. */
export function mayApproach({ table, seat, mind, context }: Trader, person: number): boolean {
  const { round, players } = table;
  if (context.offersMuted || mind.askedPersonIn === round) return false;
  const computers = [...players.keys()].filter((each) => !context.people[each] && isInGame(players[each]));
  const peace = Math.min(MAX_ROUNDS_OF_PEACE, Math.ceil(mind.refusals[person]) + 1);
  const isRested = mind.refusals[person] === 0 || round >= mind.askedPersonIn + peace * computers.length;
  return isRested && computers[round % computers.length] === seat;
}

/** The least that is worth a person's thought: the going rate, or a family's price if that is lower. */
export function temptingPrice(table: Table, deal: Deal, least: number): number {
  const going = goingRate(table, deal);
  return Math.max(least, askingPrice(NORMAL.weigher(table)(deal).partner, 0, least, going) ?? going);
}

/** A loan for an offer that is refused is interest thrown away, and people refuse most. */
export function mayBorrowFor({ table, mind, context }: Trader, deal: Deal): boolean {
  const refusals = mind.refusals[deal.partner];
  const isHopeful = context.people[deal.partner]
    ? refusals < REFUSALS_TO_DESPAIR.person && gainsGroup(table, deal)
    : refusals < REFUSALS_TO_DESPAIR.computer;
  return isHopeful || recall(mind, deal)?.tries === 0;
}
