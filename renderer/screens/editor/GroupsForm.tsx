import type { Street } from '@property-tycoon/engine';
import { useEffect, useRef, type ReactNode } from 'react';
import { groupsOf, type Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { Button } from '../../ui/controls/Button';
import { withColour, withGroupName, withStreetsOf } from './edits';
import { NameField, NumberField } from './Field';
import { Message } from './Message';
import { edit, type Editor } from './store';

/** React hears every shade that the picker passes over. Only the one chosen should be a step to undo. */
function ColourField({ group, colour, name }: Record<'group' | 'colour' | 'name', string>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const element = input.current;
    if (!element) return undefined;
    element.value = colour;
    const choose = (): void => edit((draft) => withColour(draft, group, element.value));
    element.addEventListener('change', choose);
    return () => element.removeEventListener('change', choose);
  }, [group, colour]);
  return (
    <input ref={input} className="swatch" type="color" aria-label={t('Colour of {group}', { group: name })} />
  );
}

export function GroupsForm({ draft }: Editor): ReactNode {
  const shown = boardInLanguage(draft);
  const [groups, names] = [groupsOf(draft), groupsOf(shown)];
  return (
    <>
      <h2>{t('Groups')}</h2>
      {groups.map((group, index) => {
        const name = names[index];
        const streets = shown.squares
          .filter((one) => one.kind === 'street')
          .filter((one) => one.group === name);
        const [{ houseCost }] = streets;
        const mixed = streets.some((street) => street.houseCost !== houseCost);
        const named = (next: string): Draft => withGroupName(draft, group, next);
        const costing = (cost: number): Draft => withStreetsOf(draft, group, { houseCost: cost });
        const described = (one: Street): string =>
          one.name + (mixed ? ` (${money(draft, one.houseCost)})` : '');
        return (
          <div key={index} className="group" role="group" aria-label={name}>
            <ColourField group={group} name={name} colour={draft.groupColours[group]} />
            <NameField label={t('Name')} value={name} taken={groups.toSpliced(index, 1)} to={named} />
            <NumberField label={t('House cost')} least={1} value={houseCost} to={costing} />
            <p className="soft">{streets.map(described).join(' · ')}</p>
            {mixed && (
              <div className="row">
                <Message text={t('Its streets have different house costs.', {}, 'a group')} />
                <Button size="small" onClick={() => edit(costing(houseCost))}>
                  {t('Make them all {sum}', { sum: money(draft, houseCost) }, 'house costs')}
                </Button>
              </div>
            )}
          </div>
        );
      })}
      <p className="soft">{t('To start a group, choose a street and then New group.')}</p>
    </>
  );
}
