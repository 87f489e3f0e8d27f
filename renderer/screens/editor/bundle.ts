// Reach these through `on-demand.ts`.

export { default as Editor } from './EditorScreen';
export { default as Library } from './LibraryScreen';
export { importFiles, OpenBoardDialog } from './opening';
export { takeUpWork } from './store';
