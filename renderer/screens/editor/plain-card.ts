// All that the editor writes on a card. It is the player's data, and stays in English whatever the window's
// language, since the reader that checks a card's text, and imports it again from a sheet, knows no other.

import { inEnglish, type CardEffect } from '@property-tycoon/engine/internal';
import type { Draft, DraftCard } from '../../../app/shared/boards/draft';
import { describeEffect } from '../../../app/shared/wording/describe';

export function plainCard(effect: CardEffect, draft: Draft): DraftCard {
  return { text: `${inEnglish(() => describeEffect(effect, draft))}.`, effect };
}

/** Its text is the plain one, and so is written anew for whatever effect it is given. */
export function newCard(draft: Draft): DraftCard {
  return plainCard({ kind: 'receive', amount: 50 }, draft);
}
