import { openSession } from '../../app/flow/session';
import { lessonFor } from '../../app/players/lesson';

export function lessonSession(name = 'Ann') {
  const { setup, game } = lessonFor({ id: '00000000-0000-4000-8000-000000000001', name, portrait: 'sailor' });
  return openSession('lesson', setup, game.table.board, { seed: 1, prepared: game });
}
