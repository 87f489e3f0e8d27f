import type { ReviewStore } from '../../saves/review-store';
import type { Save } from '../../saves/format';
import type { Handlers, Push } from '../../shared/contract/messages';
import type { GameReview, reviewRequestSchemas } from '../../shared/contract/review';
import { Background } from '../../workers/background';
import { readGame, type SaveServices } from './save-handlers';

export function reviewHandlers(
  services: SaveServices,
  store: ReviewStore,
  push: Push,
): Pick<Handlers, keyof typeof reviewRequestSchemas> {
  const reviews = new Background<Save, GameReview>('review');
  return {
    'review:read': (ref) => reviews.run(readGame(services, ref), (share) => push('review:progress', share)),
    'review:form': async (ref) => {
      const known = store.get(ref.id);
      if (known) return known;
      const review = await reviews.run(readGame(services, ref));
      if (!review) return null;
      const forms = review.people.map(({ name, play, held, mistakes }) => ({ name, play, held, mistakes }));
      store.set(ref.id, forms);
      return forms;
    },
    'review:cancel': () => reviews.cancel(),
  };
}
