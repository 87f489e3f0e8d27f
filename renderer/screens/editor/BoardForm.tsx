import { backdropOf, BACKDROPS, bailOf, BOARD_LIMITS, salaryOf, signOf } from '@property-tycoon/engine/rules';
import { ClipboardList, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { groupsOf, type Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage, boardWord } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { boardShape } from '../../../app/shared/schemas/engine';
import { money } from '../../../app/shared/words/phrases';
import { BACKDROP_ART } from '../../board/Backdrop';
import { Button } from '../../ui/controls/Button';
import { Choice, type Options } from '../../ui/controls/fields';
import { useUnlocked } from '../setup/household';
import { withDeckName, withNewDeck, withoutDeck, withSize } from './edits';
import { ListField, NameField, NumberField, TypedField } from './Field';
import { PictureField } from './PictureField';
import { RenameDialog } from './RenameDialog';
import { edit, type Editor } from './store';

const { minSquares, maxSquares, currencyLength } = BOARD_LIMITS;
const SIZES = Array.from({ length: (maxSquares - minSquares) / 4 + 1 }, (_, at) => minSquares + at * 4);

function signProblem(sign: string): string | null {
  if (boardShape.shape.currency.safeParse(sign).success) return null;
  return t('Use a sign or up to {most} letters, such as € or kr.', { most: currencyLength });
}

const section = (title: string, fields: ReactNode): ReactNode => (
  <div className="fields" role="group" aria-label={title}>
    <h3 className="wide">{title}</h3>
    {fields}
  </div>
);

/** A figure for each number that can be held. Beyond its end, a scale's last figure serves. */
function scale(draft: Draft, kind: 'station' | 'utility', title: string, most?: number): ReactNode {
  const key = kind === 'station' ? 'stationRents' : 'utilityMultipliers';
  const held = draft.squares.filter((square) => square.kind === kind);
  const figures = held.map((_, at) => draft[key][Math.min(at, draft[key].length - 1)]);
  const fields = figures.map((value, at) => {
    const label = t('With {count}', { count: at + 1 }, 'stations or utilities owned');
    const to = (figure: number): Draft => ({ ...draft, [key]: figures.with(at, figure) });
    return <NumberField key={at} {...{ label, value, most, to }} />;
  });
  return held.length > 0 && section(title, fields);
}

function deckFields(draft: Draft): ReactNode {
  return Object.entries(boardInLanguage(draft).deckNames).map(([deck, name], at) => {
    const label = t('Deck {number}', { number: at + 1 });
    const taken = Object.values(draft.deckNames).toSpliced(at, 1);
    const isDrawn = draft.squares.some((square) => square.kind === 'card' && square.deck === deck);
    return (
      <div key={deck} className="beside">
        <NameField label={label} value={name} taken={taken} to={(next) => withDeckName(draft, deck, next)} />
        <Button
          icon={Trash2}
          aria-label={t('Delete {name}', { name })}
          whyNot={isDrawn ? t('A square still draws from this deck.') : null}
          onClick={() => edit(withoutDeck(draft, deck))}
        />
      </div>
    );
  });
}

export function BoardForm({ draft }: Editor): ReactNode {
  const [renaming, setRenaming] = useState(false);
  const setting = (key: keyof Draft) => (value: unknown) => ({
    ...draft,
    [key]: value === '' ? undefined : value,
  });
  const backdrops: Options<string> = useUnlocked(BACKDROPS, draft.backdrop).map((backdrop) => [
    backdrop,
    <span key={backdrop}>
      <img src={BACKDROP_ART[backdrop].day} alt="" />
      {BACKDROP_NAMES[backdrop]()}
    </span>,
  ]);
  const onBackdrop = (backdrop: string): void => edit(setting('backdrop')(backdrop));
  const sides: Options<string> = [
    ['', t('As the language writes it')],
    ['before', money({ ...draft, currencySide: 'before' }, 100)],
    ['after', money({ ...draft, currencySide: 'after' }, 100)],
  ];
  const side = { label: t('Side of the sign'), value: draft.currencySide ?? '', options: sides };
  const size = { label: t('Squares', {}, 'of the board'), value: draft.squares.length };
  const most = BOARD_LIMITS.decks;
  const full =
    Object.keys(draft.decks).length >= most ? t('A board has at most {most} decks.', { most }) : null;
  const streetless = groupsOf(draft).length === 0 ? t('The board has no streets.') : null;
  return (
    <>
      <h2>{t('Board')}</h2>
      <div className="fields">
        <NameField label={t('Board name')} value={boardWord(draft.name)} to={setting('name')} />
        <div className="backdrops wide">
          <Choice label={t('Backdrop')} value={backdropOf(draft)} options={backdrops} onChange={onBackdrop} />
          {draft.picture && <p className="soft">{t('The centre picture covers the backdrop.')}</p>}
        </div>
        <PictureField value={draft.picture} />
        <div className="row wide">
          <Button size="small" icon={ClipboardList} whyNot={streetless} onClick={() => setRenaming(true)}>
            {t('Paste street names…')}
          </Button>
        </div>
      </div>
      {renaming && <RenameDialog draft={draft} onClose={() => setRenaming(false)} />}
      {section(
        t('Money'),
        <>
          <TypedField
            label={t('Currency')}
            value={signOf(draft)}
            problemOf={signProblem}
            to={setting('currency')}
          />
          <NumberField label={t('Salary')} value={salaryOf(draft)} to={setting('salary')} />
          <NumberField label={t('Bail')} value={bailOf(draft)} to={setting('bail')} />
          <ListField {...side} to={setting('currencySide')} />
        </>,
      )}
      <div className="fields">
        <ListField {...size} options={SIZES.map((one) => [one, one])} to={(one) => withSize(draft, one)} />
        <p className="soft wide">{t('Squares are added or removed at the end of each side.')}</p>
      </div>
      {scale(draft, 'station', t('Station rents'))}
      {scale(draft, 'utility', t('Utility rents, times the dice'), BOARD_LIMITS.multiplier)}
      {section(t('Decks', {}, 'of cards'), deckFields(draft))}
      <div className="row">
        <Button size="small" icon={Plus} whyNot={full} onClick={() => edit(withNewDeck)}>
          {t('Add a deck')}
        </Button>
      </div>
    </>
  );
}
