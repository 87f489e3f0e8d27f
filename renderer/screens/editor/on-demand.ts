import { bundleOf } from '../../ui/bundle';

/** The editor, with the card reader and the schemas that it brings, takes no memory until it is wanted. */
export const EDITOR = bundleOf(() => import('./bundle'));
