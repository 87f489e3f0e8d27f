import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';

/** The part of a message that says where, in any language: a file, then any quoted sheet or numbered cell. */
const PLACE = /^([^"“«„]+?(?:\s?: \S+ (?:["“«„].*?["”»“](?:, \S+ [A-Z]*\d+)?|[A-Z]*\d+))?)\s?: (.*)$/;

/** A problem or a warning, with its place set apart. */
export function Message({ text, grave }: { text: string; grave?: boolean }): ReactNode {
  const [, place, cause = text] = PLACE.exec(text) ?? [];
  const Icon = grave ? CircleX : TriangleAlert;
  return (
    <span className={grave ? 'message grave' : 'message'}>
      <Icon role="img" aria-label={grave ? t('Problem') : t('Warning')} />
      <span>
        {place && <b>{place} </b>}
        <span>{cause}</span>
      </span>
    </span>
  );
}
