import { tryOut, type Dispute } from '@property-tycoon/engine/analysis';
import { speakAsParent } from '../workers/language';
import { serve } from '../workers/threads';
import type { Save } from './format';
import { Review } from './review';

speakAsParent();
export const reviewTasks = serve({
  graph: (save: Save, onProgress) => new Review(save, onProgress).graph(),
  findings: (save: Save, onProgress) => new Review(save, onProgress).findings(),
  forms: (save: Save) => new Review(save).forms(),
  people: (save: Save) => new Review(save).people(),
  trial: (dispute: Dispute & { crux: number }) => tryOut(dispute, dispute.crux),
});
