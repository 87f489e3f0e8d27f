import { useEffect, useRef, type ReactNode } from 'react';
import { groupsOf } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { Button } from '../../ui/controls/Button';
import { withGroupName, withStreetsOf } from './edits';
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
    const choose = (): void =>
      edit((draft) => ({ ...draft, groupColours: { ...draft.groupColours, [group]: element.value } }));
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
        const streets = shown.squares
          .filter((square) => square.kind === 'street')
          .filter((street) => street.group === names[index]);
        const [{ houseCost }] = streets;
        const mixed = streets.some((street) => street.houseCost !== houseCost);
        return (
          <div key={index} className="group" role="group" aria-label={names[index]}>
            <ColourField group={group} name={names[index]} colour={draft.groupColours[group]} />
            <NameField
              label={t('Name')}
              value={names[index]}
              taken={groups.toSpliced(index, 1)}
              onChange={(name) => edit((now) => withGroupName(now, group, name))}
            />
            <NumberField
              label={t('House cost')}
              least={1}
              value={houseCost}
              onChange={(cost) => edit((now) => withStreetsOf(now, group, { houseCost: cost }))}
            />
            <p className="soft">
              {streets
                .map((street) => (mixed ? `${street.name} (${money(draft, street.houseCost)})` : street.name))
                .join(' · ')}
            </p>
            {mixed && (
              <div className="row">
                <Message text={t('Its streets have different house costs.', {}, 'a group')} />
                <Button size="small" onClick={() => edit((now) => withStreetsOf(now, group, { houseCost }))}>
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
