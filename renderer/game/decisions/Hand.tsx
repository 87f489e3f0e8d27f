import type { Table } from '@property-tycoon/engine';
import { hotelStep, layoutOf } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeStep, partyName } from '../../../app/shared/words/phrases';
import { buildingsOf, setName } from '../../board/square-facts';
import { deedStyle } from '../../ui/art/colours';
import type { ButtonProps } from '../../ui/controls/Button';
import { GameButton } from '../common/Answer';
import './hand.css';

/** What a card does in this hand, and the figure at its foot. */
interface Card extends Pick<ButtonProps, 'onClick' | 'whyNot' | 'aria-pressed'> {
  figure?: string;
  repeats?: boolean;
}

interface HandProps {
  table: Table;
  seat: number;
  cardOf: (square: number) => Card;
  /** Groups to leave out. */
  without?: (square: number) => boolean;
  /** Anything else that is held. */
  children?: ReactNode;
}

function HandCard({ table, square, figure, ...rest }: Card & { table: Table; square: number }): ReactNode {
  const { board, mortgaged, buildings } = table;
  const step = buildings[square];
  const { name } = board.squares[square];
  const facts = [
    setName(board, square),
    mortgaged[square] && t('mortgaged', {}, 'a deed'),
    step > 0 && describeStep(table, step),
  ];
  return (
    <GameButton
      className={mortgaged[square] ? 'hand-card mortgaged' : 'hand-card'}
      data-square={square}
      {...rest}
    >
      <b dir="auto">{name}</b>
      <i className="unseen">{`, ${facts.filter(Boolean).join(', ')}, `}</i>
      <span>
        {step > 0 && <img src={buildingsOf(table, step)[0]} alt="" />}
        {step > 0 && step < hotelStep(table) && <small aria-hidden>{step}</small>}
        {figure}
      </span>
    </GameButton>
  );
}

/** A player's deeds as cards to press, group by group, with a gap for each that a group lacks. */
export function Hand({ table, seat, cardOf, without, children }: HandProps): ReactNode {
  const holds = (square: number): boolean => table.owners[square] === seat;
  const sets = layoutOf(table.board).sets.filter((set) => set.some(holds) && !without?.(set[0]));
  return (
    <div className="hand" role="group" aria-label={t('Deeds of {name}', { name: partyName(table, seat) })}>
      {sets.map((set) => (
        <div key={set[0]} style={deedStyle(table.board, set[0])}>
          {set.filter(holds).map((square) => (
            <HandCard key={square} table={table} square={square} {...cardOf(square)} />
          ))}
          {set.map((square) => !holds(square) && <i key={square} className="gap" />)}
        </div>
      ))}
      {children}
    </div>
  );
}
