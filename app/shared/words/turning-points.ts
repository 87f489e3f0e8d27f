import type { Board } from '@property-tycoon/engine';
import type { TurningPoint } from '@property-tycoon/engine/analysis';
import { layoutOf } from '@property-tycoon/engine/rules';
import { phrase } from '../language';
import { isolated, listed, money, placeName } from './phrases';

const LINES = {
  bankrupt: phrase('{name} goes bankrupt.'),
  retired: phrase('{name} retires.'),
  hotel: phrase('{name} opens the first hotel, on {street}.'),
  rent: phrase('The greatest rent: {payer} pays {payee} {sum} rent for {place}.'),
  groupDealt: phrase('{name} is dealt a first group: {streets}.'),
  groupTraded: phrase('{name} trades for a first group: {streets}.'),
  groupBought: phrase('{name} completes a first group: {streets}.'),
};

export function describeTurningPoint(board: Board, point: TurningPoint): string {
  const name = isolated(point.names[point.seat]);
  if (!('square' in point)) return LINES[point.kind]({ name });
  const placeOf = (square: number): string => placeName(board, square);
  const place = placeOf(point.square);
  if (point.kind === 'rent') {
    const [payer, sum] = [isolated(point.names[point.payer]), money(board, point.amount)];
    return LINES.rent({ payer, payee: name, sum, place });
  }
  const streets = listed(layoutOf(board).setOf[point.square].map(placeOf));
  return LINES[point.kind]({ name, street: place, streets });
}
