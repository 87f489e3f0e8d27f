import { Check, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { dismissWarning, useApp } from '../state/app';
import { useSaveNotices } from '../state/notices';
import { Button } from '../ui/controls/Button';
import './screens.css';

/** Each warning stays in view, on every screen, until it is dismissed. */
export function Warnings(): ReactNode {
  const warnings = useApp((app) => app.warnings);
  const done = useSaveNotices((notices) => notices.done);
  return (
    <div className="warnings stack">
      {warnings.map((message) => (
        <div key={message} className="warning abreast framed" role="alert">
          <TriangleAlert aria-hidden />
          <p>{message}</p>
          <Button look="quiet" icon={X} aria-label={t('Dismiss')} onClick={() => dismissWarning(message)} />
        </div>
      ))}
      <div role="status">
        {done && (
          <p className="warning done abreast framed">
            <Check aria-hidden /> {done}
          </p>
        )}
      </div>
    </div>
  );
}
