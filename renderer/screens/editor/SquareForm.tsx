import type { Deed, Square, Street } from '@property-tycoon/engine';
import { ChevronLeft, ChevronRight, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { KIND_NAMES, LABEL_OF } from '../../../app/shared/boards/columns';
import { groupsOf, type Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { suggestedRents } from '../../../app/shared/boards/rents';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { withKind, withNewGroup, withPicture, withSquare, withSwap } from './edits';
import { ListField, NameField, NumberField } from './Field';
import { PictureField } from './PictureField';
import { edit, update, type Editor } from './store';

const KINDS = Object.entries(KIND_NAMES).filter(([kind]) => kind !== 'go') as [Square['kind'], Phrase][];

const { rent1, rent2, rent3, rent4, rent5, hotel } = LABEL_OF;
const RENT_LABELS = [phrase('Base rent'), rent1, rent2, rent3, rent4, rent5, hotel];

function PriceField({ at, deed }: { at: number; deed: Deed }): ReactNode {
  const change = (price: number): void => edit((now) => withSquare(now, at, { ...deed, price }));
  return <NumberField label={t('Price')} least={1} value={deed.price} onChange={change} />;
}

function StreetFields({ draft, at, street }: { draft: Draft; at: number; street: Street }): ReactNode {
  const change = (changes: Partial<Street>): void =>
    edit((now) => withSquare(now, at, { ...street, ...changes }));
  return (
    <>
      <div className="beside">
        <ListField
          label={t('Group')}
          value={street.group}
          options={groupsOf(draft).map((group, nth) => [group, groupsOf(boardInLanguage(draft))[nth]])}
          onChange={(group) => change({ group })}
        />
        <Button icon={Plus} onClick={() => edit((now) => withNewGroup(now, at))}>
          {t('New group')}
        </Button>
      </div>
      <PriceField at={at} deed={street} />
      <NumberField
        label={t('House cost')}
        least={1}
        value={street.houseCost}
        onChange={(houseCost) => change({ houseCost })}
      />
      {street.rents.map((value, step) => (
        <NumberField
          key={step}
          label={RENT_LABELS[step]()}
          value={value}
          onChange={(rent) => change({ rents: street.rents.with(step, rent) })}
        />
      ))}
    </>
  );
}

function SuggestRents({ at, street }: { at: number; street: Street }): ReactNode {
  const rents = suggestedRents(street.price);
  const isSo = String(rents) === String(street.rents);
  return (
    <Button
      size="small"
      icon={Sparkles}
      whyNot={isSo ? t('These are the rents that the price suggests.') : null}
      onClick={() => edit((now) => withSquare(now, at, { ...street, rents }))}
    >
      {t('Suggest rents')}
    </Button>
  );
}

export function SquareForm({ draft, square: at }: Editor): ReactNode {
  const [square, shown] = [draft.squares[at], boardInLanguage(draft)];
  const count = draft.squares.length;
  const replace = (changed: Square): void => edit((now) => withSquare(now, at, changed));
  const move = (to: number): void => {
    edit((now) => withSwap(now, at, to));
    update({ square: to });
  };
  const fixed = t('Go is always the first square.');
  return (
    <>
      <header>
        <h2>{t('Square {number}', { number: at + 1 })}</h2>
        <Button
          size="small"
          icon={ChevronLeft}
          aria-label={t('Previous square')}
          onClick={() => update({ square: (at + count - 1) % count })}
        />
        <Button
          size="small"
          icon={ChevronRight}
          aria-label={t('Next square')}
          onClick={() => update({ square: (at + 1) % count })}
        />
      </header>
      <div className="fields" key={at}>
        <div className="beside name-and-type">
          <NameField
            label={t('Name')}
            value={shown.squares[at].name}
            onChange={(name) => replace({ ...square, name })}
          />
          {at > 0 && (
            <ListField
              label={t('Type', {}, 'of a square')}
              value={square.kind}
              options={KINDS.map(([kind, label]) => [kind, label()])}
              onChange={(kind) => edit((now) => withKind(now, at, kind))}
            />
          )}
        </div>
        {square.kind === 'street' && <StreetFields draft={draft} at={at} street={square} />}
        {(square.kind === 'station' || square.kind === 'utility') && (
          <>
            <PriceField at={at} deed={square} />
            <p className="soft wide">
              {square.kind === 'station'
                ? t('Every station has the same rents, which are under Board.')
                : t('Every utility has the same rents, which are under Board.')}
            </p>
          </>
        )}
        {square.kind === 'tax' && (
          <NumberField
            label={t('Amount')}
            value={square.amount}
            onChange={(amount) => replace({ ...square, amount })}
          />
        )}
        {square.kind === 'card' && (
          <ListField
            label={t('Deck', {}, 'of cards')}
            value={square.deck}
            options={Object.entries(shown.deckNames)}
            onChange={(deck) => replace({ ...square, deck })}
          />
        )}
        <div className="row wide extras">
          {square.kind === 'street' && <SuggestRents at={at} street={square} />}
          <PictureField
            use="square"
            value={square.picture}
            onChange={(picture) => edit((now) => withPicture(now, at, picture))}
          />
        </div>
      </div>
      <div className="row">
        <Button size="small" whyNot={at <= 1 ? fixed : null} onClick={() => move(at - 1)}>
          {t('Swap with previous', {}, 'square')}
        </Button>
        <Button
          size="small"
          whyNot={at === 0 ? fixed : at === count - 1 ? t('This is the last square.') : null}
          onClick={() => move(at + 1)}
        >
          {t('Swap with next', {}, 'square')}
        </Button>
      </div>
    </>
  );
}
