// Programs written against version 1.0 import the board from here.
export { STANDARD_BOARD } from '@property-tycoon/engine';
