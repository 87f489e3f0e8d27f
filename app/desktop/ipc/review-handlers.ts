import { availableParallelism } from 'node:os';
import { keepMistakes, suspectsIn } from '../../players/mistakes';
import type { Save } from '../../saves/format';
import { formsOf, underPresentNames } from '../../saves/review';
import type { ReviewStore } from '../../saves/review-store';
import { Reviewers } from '../../saves/reviewers';
import type { Handlers, Push } from '../../shared/contract/messages';
import type { Decider, Findings, reviewRequestSchemas, Trials } from '../../shared/contract/review';
import { readGame, type Services } from './save-handlers';

/** Each holds a copy of the engine, and a review seldom has work for more. */
const MAX_THREADS = 4;
/** Nobody has asked for these, so only the likeliest mistakes are played out. */
const TRIALS_FOR_RESULTS = 2;

export function reviewHandlers(
  services: Services,
  store: ReviewStore,
  push: Push,
): Pick<Handlers, keyof typeof reviewRequestSchemas> {
  const reviewers = new Reviewers();
  let open: { findings: Findings; keep: (trials: Trials) => unknown } | undefined;
  const cancel = (): void => {
    open = undefined;
    reviewers.stop();
  };
  const onProgress = (share: number): void => push('review:progress', share);
  const keep = (id: string, save: Save, deciders: Decider[], trials: Trials): void => {
    store.set(id, save, { forms: formsOf(deciders), trials });
    keepMistakes(services.players, save.session, { deciders, trials });
  };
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
      open = { findings, keep: (trials) => keep(id, save, found.deciders, trials) };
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
    'review:puzzle': async () => {
      cancel();
      const save = readGame(services, 'current');
      const { id } = save.session;
      const deciders = await reviewers.run('people', save);
      if (!deciders) return;
      const trials = { ...store.get(id, save)?.trials };
      keep(id, save, deciders, trials);
      for (const { verdict } of suspectsIn(save.session, deciders).slice(0, TRIALS_FOR_RESULTS)) {
        const trial = trials[verdict.crux] ?? (await reviewers.run('trial', verdict));
        if (!trial) return;
        keep(id, save, deciders, Object.assign(trials, { [verdict.crux]: trial }));
      }
      reviewers.stop();
    },
    'review:cancel': cancel,
  };
}
