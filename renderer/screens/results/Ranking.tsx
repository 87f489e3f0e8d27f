import { ranking } from '@property-tycoon/engine';
import { awardsOf, type Award } from '@property-tycoon/engine/analysis';
import { Award as Rosette, TrendingDown, TrendingUp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { currentLocale, t } from '../../../app/shared/language';
import { isEvent } from '../../../app/shared/log';
import { describeRating } from '../../../app/shared/players/rating';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { isolated, money } from '../../../app/shared/words/phrases';
import { useGame } from '../../game/common/game-context';
import { Figure, PlayerName, STATUS_NAMES } from '../../game/common/people';
import { usePlayers } from '../../state/players';
import { rich } from '../../ui/rich';

/** Each takes its figure as a `count` or as a `sum`. */
const AWARDS: Record<Award['kind'], (values: { count: number; sum: string }) => ReactNode> = {
  landlord: (values) => rich('<b>Landlord:</b> took {sum} in rent', values),
  builder: (values) =>
    rich('<b>Master builder:</b> put up {count, plural, one {# building} other {# buildings}}', values),
  dealer: (values) =>
    rich('<b>Wheeler-dealer:</b> struck {count, plural, one {# deal} other {# deals}}', values),
  bidder: (values) =>
    rich('<b>Saleroom regular:</b> won {count, plural, one {# auction} other {# auctions}}', values),
  guest: (values) => rich('<b>Favourite guest:</b> paid {sum} in rent', values),
  jailbird: (values) =>
    rich('<b>Jailbird:</b> paid {count, plural, one {# visit} other {# visits}} to the cells', values),
  windfall: (values) => rich('<b>Lucky dip:</b> had {sum} from cards and the pot', values),
  doubles: (values) =>
    rich('<b>Seeing double:</b> threw {count, plural, one {# double} other {# doubles}}', values),
  taxpayer: (values) => rich('<b>Pillar of the town:</b> paid {sum} in taxes and fines', values),
  walker: (values) =>
    rich('<b>Promenader:</b> walked {count, plural, one {# square} other {# squares}}', values),
  sport: () => rich('<b>Good sport:</b> kept a cool head from start to finish'),
};

function NewRating({ seat }: { seat: number }): ReactNode {
  const { id } = useGame().view;
  const credit = usePlayers((players) => players.credit);
  const earned = credit?.gameId === id && credit.earned[seat].find((one) => one.kind === 'rating');
  if (!earned) return null;
  const { name, before, after } = earned;
  const points = Math.round(after.mu);
  const gain = points - Math.round(before.mu);
  const change = gain.toLocaleString(currentLocale(), { signDisplay: 'exceptZero' });
  const Icon = after.mu < before.mu ? TrendingDown : TrendingUp;
  if (after.games === before.games)
    return (
      <p className="award">
        {gain === 0
          ? t('Not rated.')
          : t('Counted for {name} as it stood: {change}.', { name: isolated(name), change })}
      </p>
    );
  return (
    <p className="award">
      <Icon aria-hidden />{' '}
      {rich('<b>Rating {points, number}</b> ({change}). {verdict}.', {
        points,
        change,
        verdict: describeRating(after),
      })}
    </p>
  );
}

export function Ranking({ winners }: { winners: number[] }): ReactNode {
  const { view, log } = useGame();
  const { table } = view;
  const awards = useMemo(
    () => awardsOf(table.players.length, winners, log.filter(isEvent)),
    [table, winners, log],
  );
  return (
    <table className="figures ranking" style={{ '--rows': table.players.length }}>
      <caption className="unseen">{t('Ranking')}</caption>
      <thead>
        <tr>
          {[t('Place', {}, 'in a ranking'), t('Player'), t('Worth')].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking(table).map(({ seat, place, worth }) => {
          const [{ status }, award] = [table.players[seat], awards[seat]];
          const isOut = (status === 'bankrupt' && !isPocketMoney(table.rules)) || status === 'retired';
          return (
            <tr key={seat} className={winners.includes(seat) ? 'won' : undefined}>
              <td className="place">
                <div>
                  {place}
                  <Figure seat={seat} />
                </div>
              </td>
              <th scope="row">
                <PlayerName seat={seat} />
                <p className="award soft">
                  <Rosette aria-hidden />{' '}
                  {AWARDS[award.kind]({ count: award.figure, sum: money(table.board, award.figure) })}
                </p>
                <NewRating seat={seat} />
              </th>
              <td>{isOut ? STATUS_NAMES[status]() : <b>{money(table.board, worth)}</b>}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
