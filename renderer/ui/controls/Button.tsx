import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './button.css';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  look?: 'primary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: LucideIcon;
  /** Why it cannot be used now. It stays focusable, so that anyone can find that out. */
  whyNot?: string | null;
  tip?: string;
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
  ...rest
}: ButtonProps): ReactNode {
  const iconOnly = children === undefined;
  return (
    <button
      type="button"
      className={['button', look, size, iconOnly && 'icon-only', className].filter(Boolean).join(' ')}
      aria-disabled={whyNot ? true : undefined}
      aria-description={whyNot || tip}
      data-tip={whyNot || tip || (iconOnly ? rest['aria-label'] : undefined)}
      onClick={whyNot ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
