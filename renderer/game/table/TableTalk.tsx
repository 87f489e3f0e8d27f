import { useEffect, useState, type ReactNode } from 'react';
import { characterAt, type Aside } from '../../../app/shared/cast';
import { describeRemark } from '../../../app/shared/words/remarks';
import { useSetting } from '../../state/app';
import { useGame } from '../common/game-context';
import { Speech } from '../common/Speech';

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
      <Speech seat={aside.seat}>{describeRemark(table, aside.remark, character)}</Speech>
    </div>
  );
}

/** The latest aside, under the players. What was said before the table was opened, or a take-back, is not said again. */
export function TableTalk(): ReactNode {
  const { aside } = useGame().view;
  const isOn = useSetting('tableTalk');
  const [heard, setHeard] = useState<{ names: string[]; latest?: Aside }>({
    names: aside ? [nameOf(aside)] : [],
  });
  if (aside && !heard.names.includes(nameOf(aside)))
    setHeard({ names: [...heard.names, nameOf(aside)], latest: isOn ? aside : undefined });
  return (
    <div className="table-talk" aria-live="polite">
      {isOn && heard.latest && <Bubble key={nameOf(heard.latest)} aside={heard.latest} />}
    </div>
  );
}
