import { useEffect, useState, type ReactNode } from 'react';
import { characterAt } from '../../../app/shared/cast';
import type { Aside } from '../../../app/shared/log';
import { describeAside } from '../../../app/shared/words/remarks';
import { useSetting } from '../../state/app';
import { useGame } from '../common/game-context';
import { Speech } from '../common/people';

const SHOWN_MS = 6000;
const FADE_MS = 300;

/** No line is said twice in a game, so this names one. */
function nameOf({ seat, remark }: Aside): string {
  return `${seat} ${remark.code} ${remark.line}`;
}

/** Timers, and not one long animation, so that nothing is drawn while it is being read. */
function Bubble({ aside }: { aside: Aside }): ReactNode {
  const { table, setup } = useGame().view;
  const [phase, setPhase] = useState<'shown' | 'fading' | 'gone'>('shown');
  useEffect(() => {
    const timers = [
      setTimeout(() => setPhase('fading'), SHOWN_MS),
      setTimeout(() => setPhase('gone'), SHOWN_MS + FADE_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, []);
  const character = characterAt(setup.seats, aside.seat);
  if (phase === 'gone' || !character) return null;
  return (
    <div className={`aside ${phase}`}>
      <Speech seat={aside.seat}>{describeAside(table, aside.remark, character)}</Speech>
    </div>
  );
}

/** The latest aside, under the players. What was said before the table was opened, or a take-back, is not said again. */
export function TableTalk(): ReactNode {
  const isOn = useSetting('tableTalk');
  const [latest, setLatest] = useState<Aside>();
  const aside = useGame().fresh.findLast((entry) => entry.type === 'aside');
  if (isOn && aside && aside !== latest) setLatest(aside);
  return <div className="table-talk">{isOn && latest && <Bubble key={nameOf(latest)} aside={latest} />}</div>;
}
