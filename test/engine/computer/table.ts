import { STANDARD_BOARD } from '@property-tycoon/engine';
import { stepInPlace } from '@property-tycoon/engine/rules';
import { createMind, decide } from '@property-tycoon/engine/computer';
import { squareNamed } from '../../../app/shared/position';
import { gameAt } from '../../support/positions';

export const PLAYING_LEVELS = ['easy', 'normal', 'keen', 'hard', 'expert'];
export const BROWN = ['The Old Creek', 'Gangsters Paradise'];
export const BLUE = ['The Angels Delight', 'Potter Avenue', 'Granger Drive'];
export const ORANGE = ['Bishop Drive', 'Dunham Street', 'Broyles Lane'];
export const RED = ['Yue Fei Square', 'Mulan Rouge', 'Han Xin Gardens'];
export const GREEN = ['Sirat Mews', 'Ghengis Crescent', 'Ibis Close'];
export const DEEP_BLUE = ['James Webb Way', 'Turing Heights'];
export const STATIONS = ['Brighton Station', 'Hove Station', 'Falmer Station', 'Portslade Station'];

export const at = (name) => squareNamed(STANDARD_BOARD, name);
export const held = (names, state = 0) => Object.fromEntries(names.map((name) => [name, state]));

/** Ann, Bob, Cat and Dan, as far as `players` describes them. Ann is at `decision` if that is given. */
export function position(players, { decision, ...scenario } = {}) {
  const named = ['Ann', 'Bob', 'Cat', 'Dan'].map((name, seat) => ({ name, ...players[seat] }));
  const game = gameAt({ players: named, ...scenario });
  if (decision) game.table.decision = { seat: 0, ...decision };
  return game;
}

function company(overrides = {}) {
  return { people: [false, false, false, false], offersMuted: false, moods: false, ...overrides };
}

export function moveOf(level, { table }, overrides = {}, mind = createMind(level, table.decision.seat, 1)) {
  return decide(table, mind, company(overrides));
}

export function take(game, action) {
  const refusal = stepInPlace(game, action);
  if (refusal) throw new Error(`${JSON.stringify(action)} was refused: ${refusal.code}`);
}

/** An offer to Bob. Each side is a list of deeds' names and at most one sum of cash. */
export function offerToBob(give, get) {
  const bundle = (items) => ({
    deeds: items.filter((item) => typeof item === 'string').map(at),
    cash: items.find((item) => typeof item === 'number') ?? 0,
  });
  return { type: 'offer', to: 1, give: bundle(give), get: bundle(get) };
}

/** Lets a computer play until the open decision is answered, with its offers rejected. Returns its moves. */
export function playOut(level, game, overrides = {}, mind = createMind(level, 0, 1)) {
  const moves = [];
  for (let open = true; open;) {
    const move = moveOf(level, game, overrides, mind);
    moves.push(move);
    take(game, move.action);
    if (move.action.type === 'offer') take(game, { type: 'reject' });
    open = move.action.type === 'offer' || 'square' in move.action;
    if (moves.length > 200) throw new Error('The computer never answers.');
  }
  return moves;
}

export const actionsOf = (moves) => moves.map(({ action }) => action);
