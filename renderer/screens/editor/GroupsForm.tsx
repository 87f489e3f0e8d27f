import { useEffect, useRef, type ReactNode } from 'react';
import { groupsOf } from '../../../app/shared/boards/draft';
import { withGroupName, withHouseCost } from './edits';
import { NameField, NumberField } from './Field';
import { edit, type Editor } from './store';

/** React hears every shade that the picker passes over. Only the one chosen should be a step to undo. */
function ColourField({ group, colour }: { group: string; colour: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const element = input.current;
    if (!element) return undefined;
    element.value = colour;
    const choose = (): void =>
      edit((draft) => ({ ...draft, groupColours: { ...draft.groupColours, [group]: element.value } }));
    element.addEventListener('change', choose);
    return () => element.removeEventListener('change', choose);
  }, [group, colour]);
  return <input ref={input} className="swatch" type="color" aria-label={`Colour of ${group}`} />;
}

export function GroupsForm({ draft }: Editor): ReactNode {
  const groups = groupsOf(draft);
  return (
    <>
      <h2>Groups</h2>
      {groups.map((group, index) => {
        const streets = draft.squares
          .filter((square) => square.kind === 'street')
          .filter((street) => street.group === group);
        return (
          <div key={index} className="group" role="group" aria-label={group}>
            <ColourField group={group} colour={draft.groupColours[group]} />
            <NameField
              label="Name"
              value={group}
              taken={groups}
              onChange={(name) => edit((now) => withGroupName(now, group, name))}
            />
            <NumberField
              label="House cost"
              least={1}
              value={streets[0].houseCost}
              onChange={(cost) => edit((now) => withHouseCost(now, group, cost))}
            />
            <p className="soft">{streets.map(({ name }) => name).join(' · ')}</p>
          </div>
        );
      })}
      <p className="soft">To start a group, choose a street and then New group.</p>
    </>
  );
}
