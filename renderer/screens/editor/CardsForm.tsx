import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { BOARD_LIMITS } from '../../../app/shared/board-limits';
import type { Draft, DraftCard } from '../../../app/shared/boards/draft';
import { describeEffect } from '../../../app/shared/wording/describe';
import { differs } from '../../../app/shared/wording/reading';
import { understand } from '../../../app/shared/wording/understand';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { newCard, withCards } from './edits';
import { EffectFields } from './EffectFields';
import { WordsField } from './Field';
import { Message } from './Message';
import { edit, update, type Editor } from './store';

/** What the card's text would lead a player to expect, if that is not what it does. */
function misleads({ text, effect }: DraftCard, draft: Draft, deck: string): string | undefined {
  const told = understand({ text, action: '' }, { ...draft, deck, firstPosition: 1 }).effect;
  return effect && told && differs(effect, told) ? describeEffect(told, draft) : undefined;
}

function CardForm({ draft, deck, card: at }: Editor): ReactNode {
  const card = draft.decks[deck][at];
  const replace = (changed: DraftCard): void =>
    edit((now) => withCards(now, deck, (cards) => cards.with(at, changed)));
  const expected = misleads(card, draft, deck);
  return (
    <div className="fields">
      <WordsField label="Text" value={card.text} onChange={(text) => replace({ ...card, text })} />
      <EffectFields draft={draft} card={card} onChange={(effect) => replace({ text: card.text, effect })} />
      {card.query && <Message grave text={card.query} />}
      {expected && <Message text={`The text reads as “${expected}”, which is not what the card does.`} />}
      <div className="row wide">
        <Button
          size="small"
          icon={Trash2}
          whyNot={draft.decks[deck].length === 1 ? 'A deck needs at least one card.' : null}
          onClick={() => edit((now) => withCards(now, deck, (cards) => cards.toSpliced(at, 1)))}
        >
          Delete card
        </Button>
      </div>
    </div>
  );
}

export function CardsForm(editor: Editor): ReactNode {
  const { draft, deck, card: chosen } = editor;
  const cards = draft.decks[deck] as DraftCard[] | undefined;
  const open = useRef<HTMLLIElement>(null);
  useEffect(() => {
    open.current?.scrollIntoView({ block: 'nearest' });
    // The button that led here, or that deleted a card, may be gone.
    if (document.activeElement === document.body) open.current?.querySelector('button')?.focus();
  }, [deck, chosen, cards?.length]);
  if (!cards) return <p>This board has no cards. Add a deck under Board.</p>;
  const add = (): void => {
    edit((now) => withCards(now, deck, (all) => [...all, newCard(now)]));
    update({ card: cards.length });
  };
  return (
    <>
      <header>
        <h2>Cards</h2>
        <Select
          label="Deck"
          value={deck}
          options={Object.entries(draft.deckNames)}
          onChange={(id) => update({ deck: id, card: 0 })}
        />
        <Button
          icon={Plus}
          aria-label="Add a card"
          whyNot={
            cards.length >= BOARD_LIMITS.cardsInDeck
              ? `A deck has at most ${BOARD_LIMITS.cardsInDeck} cards.`
              : null
          }
          onClick={add}
        />
      </header>
      <ol className="card-list">
        {cards.map(({ text, effect }, at) => (
          <li key={`${deck} ${at}`} ref={at === chosen ? open : undefined}>
            <button type="button" aria-expanded={at === chosen} onClick={() => update({ card: at })}>
              <b className={effect ? undefined : 'loss'}>
                {effect ? describeEffect(effect, draft) : 'Needs an effect'}
              </b>
              {at !== chosen && <bdi className="soft">{text}</bdi>}
            </button>
            {at === chosen && <CardForm {...editor} />}
          </li>
        ))}
      </ol>
    </>
  );
}
