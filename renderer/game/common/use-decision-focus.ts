import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useCommands } from '../../input/commands';
import { focusOnMount } from '../../ui/controls/focus';

/** A `ref` for the element that takes the focus when a decision comes, and when the player goes back to it. */
export function useDecisionFocus<Target extends HTMLElement>(isWanted = true): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (isWanted) focusOnMount(target.current);
  }, [isWanted]);
  useCommands(isWanted ? { goToDecision: () => target.current?.focus() } : {});
  return target;
}
