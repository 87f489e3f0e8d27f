import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';

interface WayProps {
  icon: LucideIcon;
  name: string;
  /** What is next there for the player, in a few words. */
  next: string;
  onClick: () => void;
}

export function Way({ icon, name, next, onClick }: WayProps): ReactNode {
  const nextId = useId();
  return (
    <div className="way">
      <Button look="quiet" icon={icon} aria-describedby={nextId} onClick={onClick}>
        {name}
      </Button>
      <p id={nextId} className="soft">
        {next}
      </p>
    </div>
  );
}
