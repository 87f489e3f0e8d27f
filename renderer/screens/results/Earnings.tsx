import { TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentLocale, t } from '../../../app/shared/language';
import type { Earned } from '../../../app/shared/players/household';
import { describeRating } from '../../../app/shared/players/rating';
import { isolated } from '../../../app/shared/words/phrases';
import { useGame } from '../../game/common/game-context';
import { usePlayers } from '../../state/players';
import { rich } from '../../ui/rich';

type Words = { [Kind in Earned['kind']]?: (earned: Extract<Earned, { kind: Kind }>) => ReactNode };

function ratingLine({ name, before, after }: Extract<Earned, { kind: 'rating' }>): ReactNode {
  const points = Math.round(after.mu);
  const values = { points, change: signed(points - Math.round(before.mu)), verdict: describeRating(after) };
  const Icon = after.mu < before.mu ? TrendingDown : TrendingUp;
  if (after.games === before.games)
    return points === Math.round(before.mu)
      ? t('Not rated.')
      : t('Counted for {name} as it stood: {change}.', { ...values, name: isolated(name) });
  return (
    <>
      <Icon aria-hidden /> {rich('<b>Rating {points, number}</b> ({change}). {verdict}.', values)}
    </>
  );
}

const signed = (change: number): string =>
  change.toLocaleString(currentLocale(), { signDisplay: 'exceptZero' });

const WORDS: Words = {
  rating: ratingLine,
};

/** What the game brought the player in a seat, a line for each thing. */
export function Earnings({ seat }: { seat: number }): ReactNode {
  const { id } = useGame().view;
  const earned = usePlayers(({ credit }) => (credit?.gameId === id ? credit.earned[seat] : undefined));
  return earned?.map((one, index) => (
    <p key={index} className="award">
      {(WORDS[one.kind] as ((earned: Earned) => ReactNode) | undefined)?.(one)}
    </p>
  ));
}
