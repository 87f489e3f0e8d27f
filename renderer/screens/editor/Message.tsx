import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../ui/controls/capitalised';

/** The part of a message that says where: a file, with any sheet and cell. */
const PLACE = /^(.+?(?:: (?:sheet ".*?"(?:, (?:cell|row) \w+)?|(?:cell|row) \w+))?): (.*)$/;

/** A problem or a warning, with its place set apart. */
export function Message({ text, grave }: { text: string; grave?: boolean }): ReactNode {
  const [, place, cause = text] = PLACE.exec(text) ?? [];
  const Icon = grave ? CircleX : TriangleAlert;
  return (
    <span className={grave ? 'message grave' : 'message'}>
      <Icon role="img" aria-label={grave ? 'Problem' : 'Warning'} />
      <span>
        {place && <b>{place} </b>}
        {capitalised(cause)}
      </span>
    </span>
  );
}
