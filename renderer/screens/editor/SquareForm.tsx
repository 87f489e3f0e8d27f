import type { Square, Street } from '@property-tycoon/engine';
import { ChevronLeft, ChevronRight, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupsOf, type Draft } from '../../../app/shared/boards/draft';
import { suggestedRents } from '../../../app/shared/boards/rents';
import { KIND_NAMES } from '../../../app/shared/wording/describe';
import { Button } from '../../ui/controls/Button';
import { withKind, withNewGroup, withPicture, withSquare, withSwap } from './edits';
import { ListField, NameField, NumberField } from './Field';
import { PictureField } from './PictureField';
import { edit, update, type Editor } from './store';

const RENTS = ['Base rent', '1 house', '2 houses', '3 houses', '4 houses', '5 houses', 'Hotel'];
const KINDS = Object.entries(KIND_NAMES) as [Square['kind'], string][];

function StreetFields({ draft, at, street }: { draft: Draft; at: number; street: Street }): ReactNode {
  const change = (changes: Partial<Street>): void =>
    edit((now) => withSquare(now, at, { ...street, ...changes }));
  const suggested = suggestedRents(street.price);
  return (
    <>
      <div className="beside">
        <ListField
          label="Group"
          value={street.group}
          options={groupsOf(draft).map((group) => [group, group])}
          onChange={(group) => change({ group })}
        />
        <Button icon={Plus} onClick={() => edit((now) => withNewGroup(now, at))}>
          New group
        </Button>
      </div>
      <NumberField label="Price" least={1} value={street.price} onChange={(price) => change({ price })} />
      <NumberField
        label="House cost"
        least={1}
        value={street.houseCost}
        onChange={(houseCost) => change({ houseCost })}
      />
      {RENTS.map((label, step) => (
        <NumberField
          key={label}
          label={label}
          value={street.rents[step]}
          onChange={(rent) => change({ rents: street.rents.with(step, rent) })}
        />
      ))}
      <div className="row wide">
        <Button
          size="small"
          icon={Sparkles}
          whyNot={
            String(suggested) === String(street.rents) ? 'These are the rents that the price suggests.' : null
          }
          onClick={() => change({ rents: suggested })}
        >
          Suggest rents
        </Button>
      </div>
    </>
  );
}

export function SquareForm({ draft, square: at }: Editor): ReactNode {
  const square = draft.squares[at];
  const count = draft.squares.length;
  const replace = (changed: Square): void => edit((now) => withSquare(now, at, changed));
  const move = (to: number): void => {
    edit((now) => withSwap(now, at, to));
    update({ square: to });
  };
  const fixed = at === 0 ? 'Go is always the first square.' : null;
  return (
    <>
      <header>
        <h2>Square {at + 1}</h2>
        <Button
          size="small"
          icon={ChevronLeft}
          aria-label="Previous square"
          onClick={() => update({ square: (at + count - 1) % count })}
        />
        <Button
          size="small"
          icon={ChevronRight}
          aria-label="Next square"
          onClick={() => update({ square: (at + 1) % count })}
        />
      </header>
      <div className="fields" key={at}>
        <NameField label="Name" value={square.name} onChange={(name) => replace({ ...square, name })} />
        {at > 0 && (
          <ListField
            label="Type"
            value={square.kind}
            options={KINDS.filter(([kind]) => kind !== 'go')}
            onChange={(kind) => edit((now) => withKind(now, at, kind))}
          />
        )}
        {square.kind === 'street' && <StreetFields draft={draft} at={at} street={square} />}
        {(square.kind === 'station' || square.kind === 'utility') && (
          <>
            <NumberField
              label="Price"
              least={1}
              value={square.price}
              onChange={(price) => replace({ ...square, price })}
            />
            <p className="soft wide">Every {square.kind} has the same rents, which are under Board.</p>
          </>
        )}
        {square.kind === 'tax' && (
          <NumberField
            label="Amount"
            value={square.amount}
            onChange={(amount) => replace({ ...square, amount })}
          />
        )}
        {square.kind === 'card' && (
          <ListField
            label="Deck"
            value={square.deck}
            options={Object.entries(draft.deckNames)}
            onChange={(deck) => replace({ ...square, deck })}
          />
        )}
        <PictureField
          label="Picture"
          use="square"
          value={square.picture}
          onChange={(picture) => edit((now) => withPicture(now, at, picture))}
        />
      </div>
      <div className="row">
        <Button
          size="small"
          whyNot={fixed ?? (at === 1 ? 'Go is always the first square.' : null)}
          onClick={() => move(at - 1)}
        >
          Move back
        </Button>
        <Button
          size="small"
          whyNot={fixed ?? (at === count - 1 ? 'This is the last square.' : null)}
          onClick={() => move(at + 1)}
        >
          Move on
        </Button>
      </div>
    </>
  );
}
