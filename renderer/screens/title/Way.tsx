import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';

interface WayProps {
  icon: LucideIcon;
  name: string;
  /** What is next there for the player, in a few words. */
  next: string;
  onClick: () => void;
}

export function Way({ icon, name, next, onClick }: WayProps): ReactNode {
  return (
    <Button
      className="way"
      look="quiet"
      icon={icon}
      aria-label={name}
      aria-description={next}
      onClick={onClick}
    >
      <span>
        {name} <span className="soft">{next}</span>
      </span>
    </Button>
  );
}
