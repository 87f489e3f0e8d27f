import type { Board } from '@property-tycoon/engine';
import { layoutOf } from '@property-tycoon/engine/rules';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { inFigures, money } from '../../../app/shared/words/phrases';
import { Button } from './Button';
import { TextField } from './fields';
import './sum-field.css';
import { parseWhole } from './whole-number';

interface SumFieldProps extends ComponentProps<typeof TextField> {
  board: Board;
  least?: number;
  most: number;
}

/** A sum of money that can be typed, or stepped up and down in two sizes that suit the board's prices. */
export function SumField({ board, least = 0, most, ...field }: SumFieldProps): ReactNode {
  const large = 10 ** Math.max(1, Math.floor(Math.log10(layoutOf(board).averagePrice)));
  const sum = parseWhole(field.value, board) ?? least;
  const stepper = (step: number): ReactNode => {
    const next = Math.max(least, Math.min(most, sum + step));
    const values = { sum: money(board, Math.abs(step)) };
    return (
      <Button
        size="small"
        aria-label={step > 0 ? t('{sum} more', values) : t('{sum} less', values)}
        caution={{ repeats: true }}
        onClick={() => field.onChange(next > 0 ? String(next) : '')}
      >
        {`${step > 0 ? '+' : '−'}${inFigures(Math.abs(step))}`}
      </Button>
    );
  };
  return (
    <div className="sum-field">
      {stepper(-large)}
      {stepper(-large / 10)}
      <TextField numeric {...field} />
      {stepper(large / 10)}
      {stepper(large)}
    </div>
  );
}
