import { availableParallelism } from 'node:os';
import { formsOf, underPresentNames } from '../../saves/review';
import type { ReviewStore } from '../../saves/review-store';
import { Reviewers } from '../../saves/reviewers';
import type { Handlers, Push } from '../../shared/contract/messages';
import type { Findings, reviewRequestSchemas, Trials } from '../../shared/contract/review';
import { readGame, type SaveServices } from './save-handlers';

/** Each holds a copy of the engine, and a review seldom has work for more. */
const MAX_THREADS = 4;

export function reviewHandlers(
  services: SaveServices,
  store: ReviewStore,
  push: Push,
): Pick<Handlers, keyof typeof reviewRequestSchemas> {
  const reviewers = new Reviewers();
  let open: { findings: Findings; keep: (trials: Trials) => void } | undefined;
  const cancel = (): void => {
    open = undefined;
    reviewers.stop();
  };
  const onProgress = (share: number): void => push('review:progress', share);
  return {
    'review:read': (ref) => {
      cancel();
      return reviewers.run('graph', readGame(services, ref), onProgress);
    },
    'review:judge': async (ref) => {
      const save = readGame(services, ref);
      const id = ref === 'current' ? save.session.id : ref.id;
      const found = await reviewers.run('findings', save, onProgress);
      if (!found) return null;
      const findings = { ...found, trials: store.get(id, save)?.trials ?? {} };
      open = { findings, keep: (trials) => store.set(id, save, { forms: formsOf(found.deciders), trials }) };
      return findings;
    },
    'review:confirm': async () => {
      if (!open) return null;
      const { findings, keep } = open;
      open = undefined;
      const trials = await reviewers.confirm(
        findings,
        Math.min(MAX_THREADS, availableParallelism()),
        (soFar) => {
          keep(soFar);
          push('review:tried', soFar);
        },
      );
      if (trials) reviewers.stop();
      return trials;
    },
    'review:form': async (ref) => {
      const save = readGame(services, ref);
      const known = store.get(ref.id, save);
      const forms = known?.forms ?? (await reviewers.run('forms', save));
      if (forms && !known) store.set(ref.id, save, { forms, trials: {} });
      return forms && underPresentNames(forms, save, services.players.household.players);
    },
    'review:cancel': cancel,
  };
}
