import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { characterAt } from '../../../app/shared/cast';
import { t } from '../../../app/shared/language';
import { isEvent, type Aside, type Entry } from '../../../app/shared/log';
import { logLines } from '../../../app/shared/log-lines';
import { seatsAt } from '../../../app/shared/seat-changes';
import { isolated } from '../../../app/shared/words/phrases';
import { describeAside } from '../../../app/shared/words/remarks';
import { useCommands } from '../../input/commands';
import { useSetting } from '../../state/app';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';
import { Speech } from '../common/people';
import { grouped, type LogGroup } from './log-groups';

/** Only the latest entries are in the page, so a long game costs no more than a short one. */
const PAGE = 170;

function lookOf(entry: Entry): string | undefined {
  if (!isEvent(entry)) return 'news';
  return entry.type === 'turnStarted' ? 'turn' : entry.type === 'paid' ? 'money' : undefined;
}

const Line = memo(
  function Line({ group: { entry, text, details }, colour }: { group: LogGroup; colour: string }): ReactNode {
    const shared = { className: lookOf(entry), style: { '--player': colour } };
    if (details.length === 0) return <p {...shared}>{text}</p>;
    return (
      <details {...shared}>
        <summary>{text}</summary>
        {details.map((line, index) => (
          <p key={index}>{line.text}</p>
        ))}
      </details>
    );
  },
  (one, other) =>
    one.group.text === other.group.text &&
    one.group.details.length === other.group.details.length &&
    one.colour === other.colour,
);

export function Log(): ReactNode {
  const { view, log } = useGame();
  const [length, setLength] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);
  useCommands({ goToLog: () => list.current?.focus() });
  const scrolled = useRef<HTMLElement>(null);
  // Once its reader has gone, the log goes back to following the game. It scrolls from the foot, which is 0.
  useEffect(() => {
    if (!scrolled.current || scrolled.current.matches(':hover, :focus-within')) return;
    scrolled.current.scrollTop = 0;
    scrolled.current = null;
  }, [log]);
  // From the start of a turn, so that no group is cut in two.
  const first = Math.max(
    0,
    log.findLastIndex(({ type }, place) => place <= log.length - length && type === 'turnStarted'),
  );
  const lines: ReactNode[] = [];
  let seat = view.opener;
  for (const group of grouped(logLines(view.table, view.setup.seats, log, first))) {
    const { place, entry } = group;
    if (entry.type === 'turnStarted') seat = entry.seat;
    const colour = TOKEN_COLOURS[view.setup.seats[seat].token];
    lines.push(<Line key={place} group={group} colour={colour} />);
  }
  return (
    <div
      ref={list}
      className="log"
      role="log"
      aria-label={t('Log')}
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget }) =>
        (scrolled.current = currentTarget.scrollTop === 0 ? null : currentTarget)
      }
    >
      <div>
        {first > 0 ? (
          <Button size="small" onClick={() => setLength(length * 3)}>
            {t('Show earlier')}
          </Button>
        ) : (
          <p>
            {t('{name} goes first.', {
              name: isolated(seatsAt(view.setup.seats, log, 0)[view.opener].name),
            })}
          </p>
        )}
        {lines}
      </div>
    </div>
  );
}

const SHOWN_MS = 6000;

/** No line is said twice in a game, so this names one. */
function nameOf({ seat, remark }: Aside): string {
  return `${seat} ${remark.code} ${remark.line}`;
}

/** A timer, and not one long animation, so that nothing is drawn while it is being read. */
function Talk({ aside }: { aside: Aside }): ReactNode {
  const { table, setup } = useGame().view;
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGone(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const character = characterAt(setup.seats, aside.seat);
  if (isGone || !character) return null;
  return (
    <div className="aside">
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
  return isOn && latest && <Talk key={nameOf(latest)} aside={latest} />;
}
