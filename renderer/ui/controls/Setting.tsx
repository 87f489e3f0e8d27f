import type { ElementType, ReactNode } from 'react';
import type { Field } from '../../state/app';
import { Choice, Labelled, Select, Slider, Switch, type Options } from './fields';

export interface SettingProps<Value> extends Field<Value> {
  name: string;
  help?: string;
  options?: Options<Value>;
  /** Its options drop down, and do not stand side by side. */
  isListed?: boolean;
}

/** A named row with the control that suits its value: options, a switch for a flag, or a slider for a share. */
export function Setting<Value>({ name, help, options, isListed, ...field }: SettingProps<Value>): ReactNode {
  const [several, single] = [isListed ? Select : Choice, typeof field.value === 'boolean' ? Switch : Slider];
  const Control: ElementType = options ? several : single;
  return (
    <Labelled name={name} help={help}>
      <Control label={name} options={options} {...field} />
    </Labelled>
  );
}
