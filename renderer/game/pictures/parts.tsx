// What a child's game is drawn with: coins that can be counted, and the places on the board.

import { worthOf } from '@property-tycoon/engine';
import type { Party } from '@property-tycoon/engine/rules';
import { ArrowBigRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money, partyName } from '../../../app/shared/words/phrases';
import { FRONTAGE, frontageOf, paintsOf } from '../../board/frontages';
import { emblemOf } from '../../board/square-facts';
import { deedColour, TOKEN_COLOURS } from '../../ui/art/colours';
import { ART, art, TOKEN_ART } from '../../ui/art/files';
import { Piece } from '../../ui/art/tokens';
import { useGame } from '../common/game-context';
import { Figure } from '../common/people';
import './pictures.css';

/** More than this are not counted by eye, so their tens are stacked. */
const MOST_COINS = 20;

/** In rows of five, with their sum. `lacking` of them are drawn as gaps. */
export function Coins({ count, lacking = 0 }: { count: number; lacking?: number }): ReactNode {
  const { board } = useGame().view.table;
  const tens = count > MOST_COINS ? Math.floor((count - lacking) / 10) : 0;
  const drawn = count - 9 * tens;
  return (
    <span className="coins">
      <span style={{ '--across': Math.min(5, count) }}>
        {Array.from({ length: Math.min(drawn, MOST_COINS) }, (_, coin) => (
          <i key={coin} className={coin < tens ? 'ten' : coin < drawn - lacking ? undefined : 'lacking'} />
        ))}
      </span>
      <b>{money(board, count)}</b>
    </span>
  );
}

/** Whatever goes from the picture on its left to the one on its right. */
export function Passing({ children }: { children?: ReactNode }): ReactNode {
  return (
    <span className="passing">
      {children}
      <ArrowBigRight />
    </span>
  );
}

/** A square as it looks on the board. */
export function Place({ square }: { square: number }): ReactNode {
  const { board } = useGame().view.table;
  const emblem = emblemOf(board, square);
  if (emblem) return <img className="place-picture" src={ART[emblem]} alt="" />;
  const paints = paintsOf(deedColour(board, square), false);
  return (
    <svg className="place-picture" viewBox={`0 0 ${FRONTAGE.width} ${FRONTAGE.height}`} aria-hidden>
      {frontageOf(board, square).map(([paint, path], layer) => (
        <path key={layer} d={path} fill={paints[paint]} />
      ))}
    </svg>
  );
}

/** A player's face and piece, or the bank. */
export function Who({ party }: { party: Party }): ReactNode {
  const { seats } = useGame().view.setup;
  return (
    <span className="who">
      <Figure seat={party} />
      {party >= 0 && <img src={TOKEN_ART[seats[party].token]} alt="" />}
    </span>
  );
}

/** A lane for each player, whose piece runs to the cup as their worth nears the target. The only sum on show is their coins. */
export function Race(): ReactNode {
  const { table, setup } = useGame().view;
  const target = table.rules.targetWorth ?? 0;
  const title = t('Race to {sum}', { sum: money(table.board, target) });
  return (
    <section className="race sheet" aria-label={title}>
      <h2>{t('Race to the cup')}</h2>
      <ol style={{ '--lanes': setup.seats.length }}>
        {setup.seats.map(({ token }, seat) => {
          const worth = worthOf(table, seat);
          const style = { '--player': TOKEN_COLOURS[token], '--share': Math.min(1, worth / target) };
          return (
            <li key={seat} style={style}>
              <span className="unseen">{`${partyName(table, seat)}: ${money(table.board, worth)}`}</span>
              <Piece token={token} />
            </li>
          );
        })}
      </ol>
      <img src={art('guide/aim')} alt="" />
    </section>
  );
}
