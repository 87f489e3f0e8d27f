import { request } from '../../state/ipc';
import { bundleOf } from '../../ui/bundle';

const EARLIER_WORK = 'board-in-progress';

async function bringOver(): Promise<void> {
  const text = localStorage.getItem(EARLIER_WORK);
  // Whatever cannot be brought over stays where it is, for the next launch.
  const isOver = await request('editor:bringOver', text).catch(() => false);
  if (isOver && text !== null) localStorage.removeItem(EARLIER_WORK);
}

let bringing: Promise<void> | undefined;

/** Hands over any unsaved work that an earlier release kept in the page. Until then, no picture is removed. */
export function bringOverEarlierWork(): Promise<void> {
  return (bringing ??= bringOver());
}

/** The editor, with the card reader and the schemas that it brings, takes no memory until it is wanted. */
export const EDITOR = bundleOf(async () => {
  const [parts] = await Promise.all([import('./bundle'), bringOverEarlierWork()]);
  await parts.takeUpWork();
  return parts;
});
