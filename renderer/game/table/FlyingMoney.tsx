import type { Currency, Party, Payment } from '@property-tycoon/engine/rules';
import { useEffect, useRef, type ReactNode } from 'react';
import { SPEED_FACTOR } from '../../../app/shared/speed';
import { money } from '../../../app/shared/words/phrases';
import { centreOf } from '../../board/geometry';
import { useApp } from '../../state/app';
import { useAppearance } from '../../state/appearance';
import { useGame } from '../common/game-context';

const FLIGHT_MS = 750;
const QUICKEST_FLIGHT_MS = 350;
const MAX_AT_ONCE = 3;

function centreOfPurse(party: Party): { x: number; y: number } | null {
  const purse = document.querySelector(`[data-party="${party}"]`);
  return purse && centreOf(purse.getBoundingClientRect());
}

function fly(sky: HTMLElement, board: Currency, { from, to, amount }: Payment, duration: number): void {
  const [start, end] = [centreOfPurse(from), centreOfPurse(to)];
  if (!start || !end) return;
  const note = sky.appendChild(document.createElement('div'));
  note.classList.add('flying-money', 'banknote');
  note.textContent = money(board, amount);
  // Two players' cards are close together, so a note between them swings out over the board.
  const swing = from >= 0 && to >= 0 ? { x: -innerWidth / 4, y: 0 } : { x: 0, y: innerHeight / 8 };
  const frames = Array.from({ length: 11 }, (_, frame) => {
    const [along, arc] = [frame / 10, Math.sin((Math.PI * frame) / 10)];
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => start[axis] + (end[axis] - start[axis]) * along + swing[axis] * arc,
    );
    // It fades at each end, where it would be read as the cash that it covers.
    return {
      transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${0.6 + 0.55 * arc})`,
      opacity: 1.5 * arc,
    };
  });
  note.animate(frames, { duration, easing: 'ease-in-out' }).onfinish = () => note.remove();
}

/** Sends a banknote from payer to payee with each payment. */
export function FlyingMoney(): ReactNode {
  const sky = useRef<HTMLDivElement>(null);
  const { fresh, view } = useGame();
  const { currency, currencySide } = view.table.board;
  useEffect(() => {
    const factor = SPEED_FACTOR[useApp.getState().settings.speed];
    if (factor === 0 || useAppearance.getState().still || document.hidden) return;
    const duration = Math.max(QUICKEST_FLIGHT_MS, FLIGHT_MS * factor);
    for (const payment of fresh.filter((event) => event.type === 'paid').slice(-MAX_AT_ONCE)) {
      if (sky.current && sky.current.childElementCount < MAX_AT_ONCE)
        fly(sky.current, { currency, currencySide }, payment, duration);
    }
  }, [fresh, currency, currencySide]);
  return <div className="sky" ref={sky} aria-hidden />;
}
