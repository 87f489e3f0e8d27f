import type { Dice as Roll } from '@property-tycoon/engine/rules';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { NAVY } from '../ui/art/colours';

const BODY = { x: 2, y: 2, width: 96, height: 96, rx: 20 };
/** By face, places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Faces that follow each other as a real die rolls over. */
const TUMBLING_FACES = [1, 3, 5, 6, 4, 2];
/** When it turns to another face, in shares of the throw. */
const TURNS = [0.12, 0.26, 0.42, 0.62];

function throwOf(spin: number): Keyframe[] {
  const at = (offset: number, x: number, y: number, turn: number, easing: string): Keyframe => ({
    offset,
    easing,
    transform: `translate(${x}%, ${y}%) rotate(${turn * spin}deg)`,
  });
  return [
    at(0, 420, -380, 500, 'ease-in'),
    at(0.35, 190, 0, 240, 'ease-out'),
    at(0.55, 90, -70, 120, 'ease-in'),
    at(0.75, 20, 0, 25, 'ease-out'),
    at(1, 0, 0, 0, 'linear'),
  ];
}

interface Thrown {
  size: number;
  /** Above 0 while they are being thrown. */
  throwMs: number;
}

function Die({ value, size, spin, throwMs }: Thrown & { value: number; spin: number }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [turnsMade, setTurnsMade] = useState(0);
  useEffect(() => {
    if (throwMs === 0) return undefined;
    const animation = element.current?.animate(throwOf(spin), throwMs * 0.9);
    const timers = TURNS.map((share, turn) => setTimeout(() => setTurnsMade(turn + 1), share * throwMs));
    return () => {
      animation?.cancel();
      timers.forEach(clearTimeout);
      setTurnsMade(0);
    };
  }, [throwMs, spin]);
  const turnsLeft = throwMs === 0 ? 0 : TURNS.length - turnsMade;
  const face = TUMBLING_FACES[(TUMBLING_FACES.indexOf(value) + turnsLeft) % 6];
  return (
    <div className="die" ref={element}>
      <svg width={size} height={size} viewBox="0 0 100 100">
        <rect {...BODY} fill="#dfc795" />
        <rect {...BODY} height={86} fill="#fffaf0" />
        <rect {...BODY} fill="none" stroke={NAVY} strokeWidth={200 / size} />
        {PIPS[face].map((place) => (
          <circle
            key={place}
            cx={27 + 23 * (place % 3)}
            cy={24 + 22 * Math.floor(place / 3)}
            r={face === 1 ? 14 : 8.5}
            fill={place === 4 ? '#c2402a' : NAVY}
          />
        ))}
      </svg>
    </div>
  );
}

export function Dice({ roll: [first, second], ...thrown }: Thrown & { roll: Roll }): ReactNode {
  return (
    <div className="dice" role="img" aria-label={t('The dice show {first} and {second}', { first, second })}>
      <Die value={first} spin={1} {...thrown} />
      <Die value={second} spin={-1.3} {...thrown} />
    </div>
  );
}
