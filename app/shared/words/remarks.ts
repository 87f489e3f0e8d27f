export { DEAL_LINES, describeRemark, VOICES } from '@property-tycoon/engine/words';
