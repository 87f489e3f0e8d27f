// Reach these through `on-demand.ts`.

export { default as Editor } from './EditorScreen';
export { takeUpWork } from './keeping';
export { default as Library } from './LibraryScreen';
export { OpenBoardDialog } from './OpenBoardDialog';
export { importBoard } from './transfer';
