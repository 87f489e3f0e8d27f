import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { COMMANDS, keyName, run, useCommands, type CommandName } from '../../input/commands';
import { usePadLabels } from '../../input/device';
import { admitsClick, type ClickCaution } from '../../input/pointer';
import './button.css';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'onClick'> {
  look?: 'primary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: LucideIcon;
  /** Why it cannot be used now. It stays focusable, so that anyone can find that out. */
  whyNot?: string | null;
  tip?: string;
  onClick?: () => void;
  /** With `onClick`, the button offers this command. Without, it runs it. */
  command?: CommandName;
  caution?: ClickCaution;
}

/** With an icon and no children, give it an `aria-label`: that is its tip too. */
export function Button({
  look,
  size,
  icon: Icon,
  whyNot,
  tip,
  className,
  children,
  onClick,
  command,
  caution = { repeats: true, harmless: true },
  ...rest
}: ButtonProps): ReactNode {
  const iconOnly = children === undefined;
  useCommands(command && onClick ? { [command]: !whyNot && onClick } : {});
  const labelOf = usePadLabels();
  const padButton = command && COMMANDS[command].button;
  const press = onClick ?? (() => command && run(command));
  return (
    <button
      type="button"
      className={['button framed', look, size, iconOnly && 'icon-only', className].filter(Boolean).join(' ')}
      aria-disabled={whyNot ? true : undefined}
      aria-description={whyNot || tip}
      data-tip={whyNot || tip || (iconOnly ? rest['aria-label'] : undefined)}
      aria-keyshortcuts={command && COMMANDS[command].keys?.join(' ')}
      data-key={command && COMMANDS[command].keys?.map(keyName).join(' ')}
      name={command}
      data-pad={padButton && !iconOnly ? labelOf?.(padButton) : undefined}
      onClick={(click) => (!whyNot && admitsClick(click, caution) ? press() : click.preventDefault())}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
