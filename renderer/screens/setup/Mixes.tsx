import { withDefaults } from '@property-tycoon/engine/rules';
import { Trash2 } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isSameRules, mixNameProblem, type RuleMix } from '../../../app/shared/setup';
import { changeSettings, useSetting } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { Choice, TextField } from '../../ui/controls/fields';
import { chooseRules, useForm } from './form';
import { PRESET_NAMES, presetOf } from './house-rules';

/** The kept mixes, and the one that the form now matches. */
function useMixes(): { mixes: RuleMix[]; chosen?: RuleMix } {
  const mixes = useSetting('ruleMixes');
  const rules = useForm((form) => form.rules);
  return { mixes, chosen: mixes.find((mix) => isSameRules(mix.rules, rules)) };
}

export function MixChoice(): ReactNode {
  const { mixes, chosen } = useMixes();
  if (mixes.length === 0) return null;
  return (
    <Choice
      label={t('Your mixes')}
      value={mixes.findIndex((mix) => mix === chosen)}
      options={mixes.map(({ name }, index) => [index, name])}
      onChange={(index) => chooseRules(withDefaults(mixes[index].rules))}
    />
  );
}

/** Keeps the rules on the form under a name, or deletes the mix that they are. */
export function MixKeeper({ mayKeep }: { mayKeep: boolean }): ReactNode {
  const { mixes, chosen } = useMixes();
  const rules = useForm((form) => form.rules);
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const preset = presetOf(rules);
  // Either change takes away the button that made it.
  const store = (ruleMixes: RuleMix[]): void => {
    changeSettings({ ruleMixes });
    status.current?.focus();
  };
  const keep = (event: FormEvent): void => {
    event.preventDefault();
    const found = mayKeep ? mixNameProblem(name, mixes) : t('Put the marked rules right first.');
    setProblem(found);
    if (found) return;
    store([...mixes, { name: name.trim(), rules }]);
    setName('');
  };
  // A deleted mix stays on the form, so a slip is put right by keeping it again.
  const remove = (mix: RuleMix): void => {
    store(mixes.filter((other) => other !== mix));
    setName(mix.name);
  };
  const retype = (typed: string): void => {
    setName(typed);
    setProblem(null);
  };
  return (
    <form className="row mix-keeper" onSubmit={keep}>
      <p className="soft" tabIndex={-1} ref={status}>
        {chosen && t('Kept as “{name}”.', { name: chosen.name })}
        {!chosen &&
          preset &&
          t('The {name} rules. Change any of them to make a mix that you can keep.', {
            name: PRESET_NAMES[preset].name(),
          })}
        {!chosen && !preset && t('Your own mix of rules.')}
      </p>
      {/* It comes up under the pointer that kept the mix, so a double click must not reach it. */}
      {chosen && (
        <Button look="danger" icon={Trash2} caution={{ once: true }} onClick={() => remove(chosen)}>
          {t('Delete this mix')}
        </Button>
      )}
      {!chosen && !preset && (
        <>
          <TextField
            label={t('Name of this mix')}
            placeholder={t('Name it')}
            value={name}
            problem={problem}
            onChange={retype}
          />
          <Button type="submit">{t('Keep this mix')}</Button>
        </>
      )}
    </form>
  );
}
