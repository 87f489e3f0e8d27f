import { ChevronDown } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';

interface PickerProps {
  label: string;
  /** What is chosen now, in words and as a picture. */
  name: string;
  picture: ReactNode;
  /** A group of radio buttons. */
  children: ReactNode;
}

/** A picture that opens its alternatives. The arrow keys try them, and a click, Enter or Escape closes them. */
export function Picker({ label, name, picture, children }: PickerProps): ReactNode {
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const close = (): void => popover.current?.hidePopover();
  return (
    <div
      className="picker"
      onBlur={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget) && close()
      }
    >
      <button type="button" popoverTarget={id} aria-label={label} aria-description={name}>
        {picture}
        <ChevronDown aria-hidden />
      </button>
      <div
        id={id}
        ref={popover}
        popover="auto"
        className="sheet"
        onToggle={({ currentTarget, newState }) =>
          newState === 'open' && currentTarget.querySelector<HTMLElement>(':checked')?.focus()
        }
        // An arrow key clicks too, with no count.
        onClick={({ detail }) => detail > 0 && close()}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // Or the same stroke would press the button that gets the focus back.
          event.preventDefault();
          close();
        }}
      >
        {children}
      </div>
    </div>
  );
}
