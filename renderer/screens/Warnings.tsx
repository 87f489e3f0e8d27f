import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { dismissWarning, useApp } from '../state/app';
import { Button } from '../ui/controls/Button';
import { Done } from './saves/SaveNotices';
import './screens.css';

/** Each stays in view, on every screen, until it is dismissed. */
export function Warnings(): ReactNode {
  const warnings = useApp((app) => app.warnings);
  return (
    <div className="warnings stack">
      {warnings.map((message) => (
        <div key={message} className="warning" role="alert">
          <TriangleAlert aria-hidden />
          <p>{message}</p>
          <Button look="quiet" icon={X} aria-label={t('Dismiss')} onClick={() => dismissWarning(message)} />
        </div>
      ))}
      <Done />
    </div>
  );
}
