// The editor, with the card reader and the schemas that it brings, takes no memory until it is wanted.

export { default as Editor } from './EditorScreen';
export { default as Library } from './LibraryScreen';
export { OpenBoardDialog } from './OpenBoardDialog';
export { importBoard } from './transfer';
