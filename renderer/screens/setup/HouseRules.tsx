import { OPTIONS, PRESETS, type Rules } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { Choice, Labelled, Switch, TextField } from '../../ui/controls/fields';
import { parseWhole } from '../../ui/controls/whole-number';
import { ruleProblem, useDraft } from './draft';
import { HOUSE_RULES, PRESET_NAMES, PRESET_OPTIONS, presetOf, RULE_KEYS } from './house-rules';

function RuleControl({ rule }: { rule: keyof Rules }): ReactNode {
  const draft = useDraft();
  const { name, range, options } = HOUSE_RULES[rule];
  const value = draft.rules[rule] ?? OPTIONS[rule].usual;
  const change = (changed: unknown): void =>
    useDraft.setState({ rules: { ...draft.rules, [rule]: changed } });
  if (typeof value === 'boolean') return <Switch label={name} value={value} onChange={change} />;
  if (options) return <Choice label={name} value={value} options={options} onChange={change} />;
  const type = (typed: string): void => {
    useDraft.setState({ typedRules: { ...draft.typedRules, [rule]: typed } });
    change(parseWhole(typed) ?? value);
  };
  return (
    <>
      {range?.unit === '£' && <span className="unit">£</span>}
      <TextField
        numeric
        label={name}
        value={draft.typedRules[rule] ?? String(value)}
        problem={ruleProblem(draft, rule)}
        onChange={type}
      />
      {range?.unit === '%' && <span className="unit">%</span>}
    </>
  );
}

export function HouseRules(): ReactNode {
  const preset = presetOf(useDraft(({ rules }) => rules));
  return (
    <section className="sheet">
      <h2>House rules</h2>
      <div className="preset stack">
        <Choice
          label="Preset"
          value={preset}
          options={PRESET_OPTIONS}
          onChange={(chosen) => chosen && useDraft.setState({ rules: PRESETS[chosen], typedRules: {} })}
        />
        <p className="soft">{preset ? PRESET_NAMES[preset].help : 'Your own mix of rules.'}</p>
      </div>
      {RULE_KEYS.map((rule) => (
        <Labelled key={rule} name={HOUSE_RULES[rule].name} help={HOUSE_RULES[rule].help}>
          <RuleControl rule={rule} />
        </Labelled>
      ))}
    </section>
  );
}
