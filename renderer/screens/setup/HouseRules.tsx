import type { Board, Rules } from '@property-tycoon/engine';
import { OPTIONS } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Choice, Labelled, Switch, TextField } from '../../ui/controls/fields';
import { ruleProblem, typeRule, useDraft } from './draft';
import { HOUSE_RULES, RULE_KEYS, RULE_TOPICS } from './house-rules';
import { MixKeeper } from './Mixes';
import { Signed } from './Signed';

function RuleControl({ board, rule }: { board: Board; rule: keyof Rules }): ReactNode {
  const draft = useDraft();
  const { range, options } = HOUSE_RULES[rule];
  const name = HOUSE_RULES[rule].name();
  const value = draft.rules[rule] ?? OPTIONS[rule].usual;
  const change = (changed: unknown): void =>
    useDraft.setState({ rules: { ...draft.rules, [rule]: changed } });
  if (typeof value === 'boolean') return <Switch label={name} value={value} onChange={change} />;
  if (options) return <Choice label={name} value={value} options={options} onChange={change} />;
  const field = (
    <TextField
      numeric
      label={name}
      value={draft.typedRules[rule] ?? String(value)}
      problem={ruleProblem(draft, rule)}
      onChange={(typed) => typeRule(rule, typed)}
    />
  );
  if (range?.unit === 'money') return <Signed board={board}>{field}</Signed>;
  return (
    <>
      {field}
      {range?.unit === '%' && <span className="unit">%</span>}
    </>
  );
}

export function HouseRules({ board }: { board: Board }): ReactNode {
  const isSound = useDraft((draft) => RULE_KEYS.every((key) => !ruleProblem(draft, key)));
  return (
    <section className="sheet house-rules">
      <h2>{t('House rules')}</h2>
      <MixKeeper mayKeep={isSound} />
      <div className="topics">
        {RULE_TOPICS.map(({ title, rules }) => (
          <section key={rules[0]}>
            <h3>{title()}</h3>
            {rules.map((rule) => (
              <Labelled key={rule} name={HOUSE_RULES[rule].name()} help={HOUSE_RULES[rule].help()}>
                <RuleControl board={board} rule={rule} />
              </Labelled>
            ))}
          </section>
        ))}
      </div>
    </section>
  );
}
