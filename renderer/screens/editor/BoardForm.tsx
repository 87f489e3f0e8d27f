import { backdropOf, BACKDROPS, bailOf, BOARD_LIMITS, salaryOf, signOf } from '@property-tycoon/engine/rules';
import { ClipboardList, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { groupsOf, type Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage, boardWord } from '../../../app/shared/boards/in-language';
import { phrase, t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { BACKDROP_ART } from '../../board/Backdrop';
import { useUnlocked } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Choice } from '../../ui/controls/fields';
import { withDeckName, withNewDeck, withoutDeck, withSize } from './edits';
import { ListField, NameField, NumberField, SignField } from './Field';
import { PictureField } from './PictureField';
import { RenameDialog } from './RenameDialog';
import { edit, type Editor } from './store';

const { minSquares, maxSquares } = BOARD_LIMITS;
const SIZES = Array.from({ length: (maxSquares - minSquares) / 4 + 1 }, (_, at) =>
  String(minSquares + at * 4),
);

const SCALES = {
  station: { key: 'stationRents', title: phrase('Station rents'), most: undefined },
  utility: {
    key: 'utilityMultipliers',
    title: phrase('Utility rents, times the dice'),
    most: BOARD_LIMITS.multiplier,
  },
} as const;

/** A figure for each number that can be held. Beyond its end, a scale's last figure serves. */
function Scale({ draft, kind }: { draft: Draft; kind: keyof typeof SCALES }): ReactNode {
  const { key, title, most } = SCALES[kind];
  const scale = draft[key];
  const figures = draft.squares
    .filter((square) => square.kind === kind)
    .map((_, at) => scale[Math.min(at, scale.length - 1)]);
  if (figures.length === 0) return null;
  return (
    <div className="fields" role="group" aria-label={title()}>
      <h3 className="wide">{title()}</h3>
      {figures.map((figure, at) => (
        <NumberField
          key={at}
          label={t('With {count}', { count: at + 1 }, 'stations or utilities owned')}
          value={figure}
          most={most}
          onChange={(value) => edit((now) => ({ ...now, [key]: figures.with(at, value) }))}
        />
      ))}
    </div>
  );
}

function Money({ draft }: { draft: Draft }): ReactNode {
  return (
    <div className="fields" role="group" aria-label={t('Money')}>
      <h3 className="wide">{t('Money')}</h3>
      <SignField
        label={t('Currency')}
        value={signOf(draft)}
        onChange={(currency) => edit((now) => ({ ...now, currency }))}
      />
      <NumberField
        label={t('Salary')}
        value={salaryOf(draft)}
        onChange={(salary) => edit((now) => ({ ...now, salary }))}
      />
      <NumberField
        label={t('Bail')}
        value={bailOf(draft)}
        onChange={(bail) => edit((now) => ({ ...now, bail }))}
      />
      <ListField
        label={t('Side of the sign')}
        value={draft.currencySide ?? ''}
        options={[
          ['', t('As the language writes it')],
          ['before', money({ ...draft, currencySide: 'before' }, 100)],
          ['after', money({ ...draft, currencySide: 'after' }, 100)],
        ]}
        onChange={(side) => edit((now) => ({ ...now, currencySide: side || undefined }))}
      />
    </div>
  );
}

function Backdrops({ draft }: { draft: Draft }): ReactNode {
  const backdrops = useUnlocked(BACKDROPS, draft.backdrop);
  return (
    <div className="backdrops wide">
      <Choice
        label={t('Backdrop')}
        value={backdropOf(draft)}
        options={backdrops.map((backdrop) => [
          backdrop,
          <span key={backdrop}>
            <img src={BACKDROP_ART[backdrop].day} alt="" />
            {BACKDROP_NAMES[backdrop]()}
          </span>,
        ])}
        onChange={(backdrop) => edit((now) => ({ ...now, backdrop }))}
      />
      {draft.picture && <p className="soft">{t('The centre picture covers the backdrop.')}</p>}
    </div>
  );
}

export function BoardForm({ draft }: Editor): ReactNode {
  const [renaming, setRenaming] = useState(false);
  const decks = Object.entries(boardInLanguage(draft).deckNames);
  const drawnFrom = (deck: string): boolean =>
    draft.squares.some((square) => square.kind === 'card' && square.deck === deck);
  return (
    <>
      <h2>{t('Board')}</h2>
      <div className="fields">
        <NameField
          label={t('Board name')}
          value={boardWord(draft.name)}
          onChange={(name) => edit((now) => ({ ...now, name }))}
        />
        <Backdrops draft={draft} />
        <PictureField
          use="centre"
          value={draft.picture}
          onChange={(picture) => edit((now) => ({ ...now, picture }))}
        />
        <div className="row wide">
          <Button
            size="small"
            icon={ClipboardList}
            whyNot={groupsOf(draft).length === 0 ? t('The board has no streets.') : null}
            onClick={() => setRenaming(true)}
          >
            {t('Paste street names…')}
          </Button>
        </div>
      </div>
      {renaming && <RenameDialog draft={boardInLanguage(draft)} onClose={() => setRenaming(false)} />}
      <Money draft={draft} />
      <div className="fields">
        <ListField
          label={t('Squares', {}, 'of the board')}
          value={String(draft.squares.length)}
          options={SIZES.map((size) => [size, size])}
          onChange={(size) => edit((now) => withSize(now, Number(size)))}
        />
        <p className="soft wide">{t('Squares are added or removed at the end of each side.')}</p>
      </div>
      <Scale draft={draft} kind="station" />
      <Scale draft={draft} kind="utility" />
      <div className="fields">
        <h3 className="wide">{t('Decks', {}, 'of cards')}</h3>
        {decks.map(([deck, name], at) => (
          <div key={deck} className="beside">
            <NameField
              label={t('Deck {number}', { number: at + 1 })}
              value={name}
              taken={Object.values(draft.deckNames).toSpliced(at, 1)}
              onChange={(next) => edit((now) => withDeckName(now, deck, next))}
            />
            <Button
              icon={Trash2}
              aria-label={t('Delete {name}', { name })}
              whyNot={drawnFrom(deck) ? t('A square still draws from this deck.') : null}
              onClick={() => edit((now) => withoutDeck(now, deck))}
            />
          </div>
        ))}
      </div>
      <div className="row">
        <Button
          size="small"
          icon={Plus}
          whyNot={
            decks.length >= BOARD_LIMITS.decks
              ? t('A board has at most {most} decks.', { most: BOARD_LIMITS.decks })
              : null
          }
          onClick={() => edit(withNewDeck)}
        >
          {t('Add a deck')}
        </Button>
      </div>
    </>
  );
}
