import type { Square, Street } from '@property-tycoon/engine';
import { ChevronLeft, ChevronRight, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { KIND_NAMES, LABEL_OF } from '../../../app/shared/boards/columns';
import { groupsOf, type Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { suggestedRents } from '../../../app/shared/boards/rents';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { withKind, withNewGroup, withSquare, withSwap } from './edits';
import { ListField, NameField, NumberField } from './Field';
import { PictureField } from './PictureField';
import { edit, update, type Editor } from './store';

const KINDS = Object.entries(KIND_NAMES).filter(([kind]) => kind !== 'go') as [Square['kind'], Phrase][];
const { rent1, rent2, rent3, rent4, rent5, hotel } = LABEL_OF;
const RENT_LABELS = [phrase('Base rent'), rent1, rent2, rent3, rent4, rent5, hotel];
const SHARED_RENTS = {
  station: phrase('Every station has the same rents, which are under Board.'),
  utility: phrase('Every utility has the same rents, which are under Board.'),
};

export function SquareForm({ draft, square: at }: Editor): ReactNode {
  const [square, shown, count] = [draft.squares[at], boardInLanguage(draft), draft.squares.length];
  const { kind } = square;
  const setting = (key: string) => (value: unknown) => withSquare(draft, at, { ...square, [key]: value });
  const withRent =
    ({ rents }: Street, step: number) =>
    (rent: number): Draft =>
      setting('rents')(rents.with(step, rent));
  const sum = (key: string, label: string, value: number, least = 1): ReactNode => (
    <NumberField {...{ label, value, least }} to={setting(key)} />
  );
  const step = (by: number, label: string): ReactNode => {
    const onClick = (): void => update({ square: (at + count + by) % count });
    return (
      <Button size="small" icon={by < 0 ? ChevronLeft : ChevronRight} aria-label={label} onClick={onClick} />
    );
  };
  const swap = (other: number, label: string): ReactNode => {
    const isFixed = at * other <= 0;
    const whyNot = isFixed
      ? t('Go is always the first square.')
      : other === count
        ? t('This is the last square.')
        : null;
    return (
      <Button
        size="small"
        whyNot={whyNot}
        onClick={() => (edit(withSwap(draft, at, other)), update({ square: other }))}
      >
        {label}
      </Button>
    );
  };
  const suggested = kind === 'street' ? suggestedRents(square.price) : [];
  const isSuggested = kind === 'street' && String(suggested) === String(square.rents);
  const groups = groupsOf(draft).map((group, nth) => [group, groupsOf(shown)[nth]] as const);
  const decks = Object.entries(shown.deckNames);
  const type = { label: LABEL_OF.type(), value: kind, options: KINDS };
  return (
    <>
      <header className="abreast">
        <h2>{t('Square {number}', { number: at + 1 })}</h2>
        {step(-1, t('Previous square'))}
        {step(1, t('Next square'))}
      </header>
      <div className="fields" key={at}>
        <div className="beside name-and-type">
          <NameField label={t('Name')} value={shown.squares[at].name} to={setting('name')} />
          {at > 0 && <ListField {...type} to={(chosen) => withKind(draft, at, chosen)} />}
        </div>
        {kind === 'street' && (
          <div className="beside">
            <ListField label={t('Group')} value={square.group} options={groups} to={setting('group')} />
            <Button icon={Plus} onClick={() => edit(withNewGroup(draft, at))}>
              {t('New group')}
            </Button>
          </div>
        )}
        {'price' in square && sum('price', t('Price'), square.price)}
        {kind === 'street' && sum('houseCost', t('House cost'), square.houseCost)}
        {kind === 'street' &&
          square.rents.map((value, nth) => (
            <NumberField key={nth} label={RENT_LABELS[nth]()} value={value} to={withRent(square, nth)} />
          ))}
        {(kind === 'station' || kind === 'utility') && <p className="soft wide">{SHARED_RENTS[kind]()}</p>}
        {kind === 'tax' && sum('amount', t('Amount'), square.amount, 0)}
        {kind === 'card' && (
          <ListField label={LABEL_OF.deck()} value={square.deck} options={decks} to={setting('deck')} />
        )}
        <div className="row wide">
          {kind === 'street' && (
            <Button
              size="small"
              icon={Sparkles}
              whyNot={isSuggested ? t('These are the rents that the price suggests.') : null}
              onClick={() => edit(setting('rents')(suggested))}
            >
              {t('Suggest rents')}
            </Button>
          )}
          <PictureField at={at} value={square.picture} />
        </div>
      </div>
      <div className="row">
        {swap(at - 1, t('Swap with previous', {}, 'square'))}
        {swap(at + 1, t('Swap with next', {}, 'square'))}
      </div>
    </>
  );
}
