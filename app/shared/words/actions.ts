export { describeAction } from '@property-tycoon/engine/words';
