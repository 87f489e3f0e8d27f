import type { Square } from '@property-tycoon/engine';
import { phrase, type Phrase } from '../language';

export const KIND_NAMES: Record<Square['kind'], Phrase> = {
  go: phrase('Go', 'the first square'),
  street: phrase('Street'),
  station: phrase('Station'),
  utility: phrase('Utility'),
  card: phrase('Card'),
  tax: phrase('Tax'),
  jail: phrase('Jail'),
  freeParking: phrase('Free Parking'),
  goToJail: phrase('Go to Jail'),
};
