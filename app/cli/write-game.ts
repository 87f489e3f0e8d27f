import type { Action, Board, Rules } from '@property-tycoon/engine';
import { randomUUID } from 'node:crypto';
import { writeOrRefuse } from '../files/write';
import { playedThrough } from '../flow/advance';
import { openSession, type Session } from '../flow/session';
import { newSave, saveText } from '../saves/format';
import { parseSave } from '../saves/read';
import { TOKENS, type Seat, type Setup } from '../shared/setup';

interface PlayedGame {
  board: Board;
  rules: Rules;
  players: Pick<Seat, 'name' | 'playedBy'>[];
  moods: boolean;
  opening: Session['opening'];
  actions: Action[];
}

/** Writes a game as a save. One that would not open, such as one with a very long name, is refused as `source`. */
export function writeGame(file: string, game: PlayedGame, source = file): void {
  const { board, rules, players, moods, opening, actions } = game;
  const seats = players.map(({ name, playedBy }, seat) => ({ name, token: TOKENS[seat], playedBy }));
  const setup: Setup = { seats, rules, minutes: null, decisionSeconds: 0, moods, takeBacks: true };
  const text = saveText(
    newSave(playedThrough(openSession('written', setup, board, opening), actions), randomUUID()),
  );
  parseSave(source, Buffer.from(text), 'written');
  writeOrRefuse(file, text);
}
