import { BANK } from '@property-tycoon/engine';
import type { Party } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { TokenBadge } from '../../ui/art/tokens';
import { useGame } from './game-context';

export const STATUS_NAMES = {
  jailed: phrase('In jail'),
  bankrupt: phrase('Bankrupt'),
  retired: phrase('Retired'),
};

export function PlayerName({ seat }: { seat: Party }): ReactNode {
  const { table, setup } = useGame().view;
  if (seat < 0) return seat === BANK ? t('The bank') : t('The Free Parking pot');
  return (
    <>
      <TokenBadge token={setup.seats[seat].token} /> <bdi>{table.players[seat].name}</bdi>
    </>
  );
}
