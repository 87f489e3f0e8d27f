import type { ReactNode } from 'react';
import { GOLD, TOKEN_COLOURS } from '../../ui/art/colours';
import './results.css';

const CONFETTI_COLOURS = [GOLD, '#8fc7c4', ...Object.values(TOKEN_COLOURS)];

/** Scattered by irrational steps, which look random and never change between renders. */
const CONFETTI = Array.from({ length: 48 }, (_, piece) => {
  const scatter = (step: number): number => (piece * step) % 1;
  return {
    left: `${scatter(0.618) * 100}%`,
    background: CONFETTI_COLOURS[piece % CONFETTI_COLOURS.length],
    animationDuration: `${2 + scatter(0.414) * 1.6}s`,
    animationDelay: `${scatter(0.732) * 1.2}s`,
    '--drift': `${scatter(0.236) * 16 - 8}rem`,
    '--spin': `${scatter(0.303) * 1400 - 700}deg`,
  };
});

export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {CONFETTI.map((style, piece) => (
        <i key={piece} style={style} />
      ))}
    </div>
  );
}
