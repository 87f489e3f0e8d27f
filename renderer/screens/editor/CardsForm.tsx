import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { FileUp, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { DraftCard } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { describeEffect } from '../../../app/shared/words/phrases';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { NEW_CARD, withCards } from './edits';
import { EffectFields } from './EffectFields';
import { tooLong, TypedField } from './Field';
import { Message } from './Message';
import { importFiles } from './opening';
import { edit, update, type Editor } from './store';

function CardForm({ draft, deck, card: at }: Editor): ReactNode {
  const [cards, card] = [draft.decks[deck], draft.decks[deck][at]];
  const whyNot = cards.length === 1 ? t('A deck needs at least one card.') : null;
  const remove = (): void => edit(withCards(draft, deck, cards.toSpliced(at, 1)));
  return (
    <div className="fields">
      <TypedField
        look="story"
        label={t('Story', {}, 'of a card')}
        value={boardInLanguage(draft).decks[deck][at].text}
        problemOf={(text) => tooLong(text, BOARD_LIMITS.cardLength)}
        to={(text) => withCards(draft, deck, cards.with(at, { ...card, text }))}
      />
      <EffectFields draft={draft} cards={{ deck, at: [at] }} />
      {card.query && <Message grave text={card.query} />}
      <div className="row wide">
        <Button size="small" icon={Trash2} whyNot={whyNot} onClick={remove}>
          {t('Delete card')}
        </Button>
      </div>
    </div>
  );
}

export function CardsForm(editor: Editor): ReactNode {
  const { draft, deck, card: chosen } = editor;
  const shown = boardInLanguage(draft);
  const cards = shown.decks[deck] as DraftCard[] | undefined;
  const open = useRef<HTMLLIElement>(null);
  useEffect(() => {
    open.current?.scrollIntoView({ block: 'nearest' });
    // The button that led here, or that deleted a card, may be gone.
    if (document.activeElement === document.body) open.current?.querySelector('button')?.focus();
  }, [deck, chosen, cards?.length]);
  if (!cards) return <p>{t('This board has no cards. Add a deck under Board.')}</p>;
  const most = BOARD_LIMITS.cardsInDeck;
  const full = cards.length >= most ? t('A deck has at most {most} cards.', { most }) : null;
  const add = (): void => {
    edit(withCards(draft, deck, [...draft.decks[deck], NEW_CARD]));
    flushSync(() => update({ card: cards.length }));
    open.current?.querySelector('textarea')?.focus();
  };
  return (
    <>
      <header className="abreast">
        <h2>{t('Cards')}</h2>
        <Select
          label={t('Deck', {}, 'of cards')}
          value={deck}
          options={Object.entries(shown.deckNames)}
          onChange={(id) => update({ deck: id, card: 0 })}
        />
        <Button icon={Plus} aria-label={t('Add a card')} whyNot={full} onClick={add} />
        <Button icon={FileUp} aria-label={t('Add cards from a file…')} onClick={() => void importFiles()} />
      </header>
      <ol className="card-list">
        {cards.map(({ text, effect }, at) => (
          <li key={`${deck} ${at}`} ref={at === chosen ? open : undefined}>
            <button type="button" aria-expanded={at === chosen} onClick={() => update({ card: at })}>
              <b className={effect ? undefined : 'loss'}>
                {effect ? describeEffect(effect, shown) : t('Needs an effect')}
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
