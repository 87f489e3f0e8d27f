import { createElement, Fragment, type ReactNode } from 'react';
import { partsOf } from '../../app/shared/language';

const TAGS = Object.fromEntries(
  ['b', 'kbd'].map((tag) => [tag, (parts: ReactNode[]) => createElement(tag, null, ...parts)]),
);

/** As `t`, for a message with elements among its values, or with `<b>` or `<kbd>` in it. */
export function rich(english: string, values: Record<string, ReactNode> = {}, context?: string): ReactNode {
  return createElement(Fragment, null, ...partsOf<ReactNode>(english, { ...TAGS, ...values }, context));
}
