import type { Dice as Roll } from '@property-tycoon/engine/rules';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { Circle, Rect } from 'react-konva';
import { t } from '../../app/shared/language';
import { NAVY } from '../ui/art/colours';
import { Canvas } from './canvas';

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

interface DieProps {
  value: number;
  size: number;
  spin: number;
  throwMs: number;
}

function Die({ value, size, spin, throwMs }: DieProps): ReactNode {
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
  const body = { x: 1, y: 1, width: size - 2, height: size - 2, cornerRadius: size * 0.2 };
  return (
    <div className="die" ref={element}>
      <Canvas width={size} height={size}>
        <Rect {...body} fill="#dfc795" />
        <Rect {...body} height={size * 0.88} fill="#fffaf0" />
        <Rect {...body} stroke={NAVY} strokeWidth={2} />
        {PIPS[face].map((place) => (
          <Circle
            key={place}
            x={size * (0.27 + 0.23 * (place % 3))}
            y={size * (0.24 + 0.22 * Math.floor(place / 3))}
            radius={size * (face === 1 ? 0.14 : 0.085)}
            fill={place === 4 ? '#c2402a' : NAVY}
          />
        ))}
      </Canvas>
    </div>
  );
}

interface DiceProps {
  first: Roll[0];
  second: Roll[1];
  size: number;
  /** Above 0 while they are being thrown. */
  throwMs: number;
}

export const Dice = memo(function Dice({ first, second, size, throwMs }: DiceProps): ReactNode {
  return (
    <div className="dice" role="img" aria-label={t('The dice show {first} and {second}', { first, second })}>
      <Die value={first} size={size} spin={1} throwMs={throwMs} />
      <Die value={second} size={size} spin={-1.3} throwMs={throwMs} />
    </div>
  );
});
