import { request } from '../../state/ipc';
import { bundleOf } from '../../ui/bundle';

const EARLIER_WORK = 'board-in-progress';

let bringing: Promise<void> | undefined;

/** Hands over any unsaved work that an earlier release kept in the page. Until then, no picture is removed. */
export function bringOverEarlierWork(): Promise<void> {
  return (bringing ??= request('editor:bringOver', localStorage.getItem(EARLIER_WORK)).catch(
    // Whatever cannot be brought over stays where it is, for the next launch.
    () => undefined,
  ));
}

/** The editor, with the card reader and the schemas that it brings, takes no memory until it is wanted. */
export const EDITOR = bundleOf(async () => {
  const [parts] = await Promise.all([import('./bundle'), bringOverEarlierWork()]);
  await parts.takeUpWork();
  return parts;
});
