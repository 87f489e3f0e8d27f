export {
  deedsAtStake,
  describeGroupsAtStake,
  describePlan,
  describePlayed,
  inPoints,
} from '@property-tycoon/engine/words';
