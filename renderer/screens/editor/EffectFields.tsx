import type { CardEffect } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { MAX_MONEY } from '../../../app/shared/board-limits';
import type { Draft, DraftCard } from '../../../app/shared/boards/draft';
import { numbersIn } from '../../../app/shared/wording/amounts';
import { ListField, NumberField } from './Field';

type Kind = CardEffect['kind'];

const KINDS: Record<Kind, string> = {
  receive: 'Receive from the bank',
  pay: 'Pay the bank',
  fine: 'Pay a fine',
  collectFromEach: 'Collect from each player',
  payEach: 'Pay each player',
  repairs: 'Pay for each building',
  fineOrDraw: 'Pay a fine, or draw a card',
  advance: 'Advance to a square',
  backTo: 'Go back to a square',
  back: 'Go back some squares',
  nearest: 'Advance to the nearest…',
  goToJail: 'Go to jail',
  jailCard: 'Get out of jail free',
};

/** An effect of another kind, which keeps what it can of the old one, or of the card's text. */
function effectOfKind(kind: Kind, { text, effect }: DraftCard, { decks }: Draft): CardEffect {
  const written = numbersIn(text).find((figure) => Number.isInteger(figure) && figure <= MAX_MONEY);
  const amount = effect && 'amount' in effect ? effect.amount : (written ?? 50);
  switch (kind) {
    case 'advance':
    case 'backTo':
      return { kind, to: effect?.kind === 'advance' || effect?.kind === 'backTo' ? effect.to : 1 };
    case 'nearest':
      return { kind, to: 'station' };
    case 'back':
      return { kind, steps: 3 };
    case 'repairs':
      return { kind, house: 25, hotel: 100 };
    case 'fineOrDraw':
      return { kind, amount, deck: Object.keys(decks).at(-1) ?? '' };
    case 'goToJail':
    case 'jailCard':
      return { kind };
    default:
      return { kind, amount };
  }
}

interface EffectFieldsProps {
  draft: Draft;
  card: DraftCard;
  onChange: (effect: CardEffect) => void;
}

export function EffectFields({ draft, card, onChange }: EffectFieldsProps): ReactNode {
  const { effect } = card;
  const kinds = Object.entries(KINDS) as [Kind | '', string][];
  return (
    <>
      <ListField
        label="Effect"
        value={effect?.kind ?? ''}
        options={effect ? kinds : [['', 'Choose what it does…'], ...kinds]}
        onChange={(kind) => kind && onChange(effectOfKind(kind, card, draft))}
      />
      {effect && 'amount' in effect && (
        <NumberField
          label="Amount"
          value={effect.amount}
          onChange={(amount) => onChange({ ...effect, amount })}
        />
      )}
      {(effect?.kind === 'advance' || effect?.kind === 'backTo') && (
        <ListField
          label="Destination"
          value={String(effect.to)}
          options={draft.squares.map(({ name }, at) => [String(at + 1), `${at + 1}. ${name}`])}
          onChange={(to) => onChange({ ...effect, to: Number(to) })}
        />
      )}
      {effect?.kind === 'nearest' && (
        <ListField
          label="Nearest"
          value={effect.to}
          options={
            [
              ['station', 'Station'],
              ['utility', 'Utility'],
            ] as const
          }
          onChange={(to) => onChange({ ...effect, to })}
        />
      )}
      {effect?.kind === 'back' && (
        <NumberField
          label="Squares"
          least={1}
          most={draft.squares.length - 1}
          value={effect.steps}
          onChange={(steps) => onChange({ ...effect, steps })}
        />
      )}
      {effect?.kind === 'repairs' && (
        <>
          <NumberField
            label="Each house"
            value={effect.house}
            onChange={(house) => onChange({ ...effect, house })}
          />
          <NumberField
            label="Each hotel"
            value={effect.hotel}
            onChange={(hotel) => onChange({ ...effect, hotel })}
          />
        </>
      )}
      {effect?.kind === 'fineOrDraw' && (
        <ListField
          label="Draw from"
          value={effect.deck}
          options={Object.entries(draft.deckNames)}
          onChange={(deck) => onChange({ ...effect, deck })}
        />
      )}
    </>
  );
}
