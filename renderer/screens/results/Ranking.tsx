import {
  awardsOf,
  counted,
  isInGame,
  money,
  ranking,
  type Award,
  type Board,
} from '@property-tycoon/engine/internal';
import { Award as Rosette } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useGame } from '../../game/common/game-context';
import { PlayerName } from '../../game/common/PlayerName';

const AWARDS: Record<Award['kind'], [title: string, reason: (figure: number, board: Board) => string]> = {
  landlord: ['Landlord', (rent, board) => `took ${money(board, rent)} in rent`],
  builder: ['Master builder', (count) => `put up ${counted(count, 'building')}`],
  dealer: ['Wheeler-dealer', (count) => `struck ${counted(count, 'deal')}`],
  bidder: ['Saleroom regular', (count) => `won ${counted(count, 'auction')}`],
  guest: ['Favourite guest', (rent, board) => `paid ${money(board, rent)} in rent`],
  jailbird: ['Jailbird', (count) => `paid ${counted(count, 'visit')} to the cells`],
  windfall: ['Lucky dip', (sum, board) => `had ${money(board, sum)} in windfalls`],
  doubles: ['Seeing double', (count) => `threw ${counted(count, 'double')}`],
  taxpayer: ['Pillar of the town', (sum, board) => `paid ${money(board, sum)} in taxes and fines`],
  walker: ['Promenader', (count) => `walked ${counted(count, 'square')}`],
  sport: ['Good sport', () => 'came along for the fresh air'],
};

export function Ranking({ winners }: { winners: number[] }): ReactNode {
  const { view, log } = useGame();
  const { table } = view;
  const awards = useMemo(() => awardsOf(table.players.length, winners, log), [table, winners, log]);
  return (
    <table className="figures ranking">
      <caption className="unseen">Ranking</caption>
      <thead className="unseen">
        <tr>
          {['Place', 'Player', 'Worth'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking(table).map(({ seat, place, worth }) => {
          const [player, award] = [table.players[seat], awards[seat]];
          return (
            <tr key={seat}>
              <td className="place">{place}</td>
              <th scope="row">
                <PlayerName seat={seat} />
                {award && (
                  <p className="award">
                    <Rosette aria-hidden /> <b>{AWARDS[award.kind][0]}:</b>{' '}
                    {AWARDS[award.kind][1](award.figure, table.board)}
                  </p>
                )}
              </th>
              <td>
                {isInGame(player) ? (
                  <b>{money(table.board, worth)}</b>
                ) : player.status === 'bankrupt' ? (
                  'Bankrupt'
                ) : (
                  'Retired'
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
