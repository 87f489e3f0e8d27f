// The notes that the game leaves in the middle of the board.

import type { Action } from '@property-tycoon/engine';
import { GraduationCap, Hourglass, Lightbulb, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { describeAction } from '../../../app/shared/words/actions';
import { changeSettings, useApp } from '../../state/app';
import { send } from '../../state/game';
import { markHintSeen, useHintsSeen } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { useAdvice } from '../coach/coach';
import { GameButton } from '../common/Answer';
import { draftOf } from '../common/draft';
import { useGame } from '../common/game-context';
import { keepTurn, returnToDecision } from '../common/moves';
import { showDraft, usePanels } from '../common/panels';
import { hintsFor } from './hints';

interface NoteProps extends ComponentProps<'div'> {
  icon: LucideIcon;
  text: ReactNode;
}

function Note({ icon: Icon, text, children, ...rest }: NoteProps): ReactNode {
  return (
    <div className="note abreast framed" role="note" {...rest}>
      <Icon aria-hidden />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** A line for a newcomer, which each player is shown once. */
export function Hint(): ReactNode {
  const { view, log } = useGame();
  const { hints, coach } = useApp(({ settings }) => settings);
  const panel = usePanels((panels) => panels.panel);
  const seat = view.awaited === null ? undefined : view.setup.seats[view.awaited];
  const seen = useHintsSeen(seat);
  const isWanted = hints && !coach && !view.paused;
  const fresh = isWanted ? hintsFor(view, log, panel).filter(([name]) => !seen.includes(name)) : [];
  // It stays for the whole of its question, though it is now seen, and keeping the turn may have made it untrue.
  const question = `${view.prompt} ${view.awaited} ${panel?.kind}`;
  const [shown, setShown] = useState({ question, hint: fresh.at(0) });
  if (shown.question !== question || (!shown.hint && fresh.length > 0))
    setShown({ question, hint: fresh.at(0) });
  const [name, text] = (isWanted && shown.hint) || [];
  const player = seat?.player;
  useEffect(() => (name ? markHintSeen({ player }, name) : undefined), [name, player]);
  // A hint needs longer to read than an idle turn lasts.
  const isHurried = Boolean(name) && view.turnEndsInMs !== null;
  useEffect(() => (isHurried ? keepTurn() : undefined), [isHurried]);
  if (!name) return null;
  return (
    <Note icon={Lightbulb} aria-label={t('Hint')} text={text}>
      <Button look="quiet" size="small" onClick={() => changeSettings({ hints: false })}>
        {t('No more hints')}
      </Button>
    </Note>
  );
}

function playOn(): void {
  send({ type: 'PLAY_ON' });
  returnToDecision();
}

/** Before a person's throw, says that no end is in sight, and offers one. */
export function StuckNote(): ReactNode {
  const { stuck, asking, stage, paused, table } = useGame().view;
  const covered = usePanels(({ panel }) => panel !== null) || paused;
  if (!stuck || asking === null || stage !== 'ROLL' || covered) return null;
  const text = table.rules.trading
    ? t('The game is stuck: without a trade, these rents may never ruin anybody.')
    : t('The game is stuck: these rents may never ruin anybody.');
  return (
    <Note icon={Hourglass} aria-label={t('The game is stuck')} text={text}>
      <div className="stack">
        <Button size="small" command="finish">
          {t('Count up')}
        </Button>
        <Button look="quiet" size="small" onClick={playOn}>
          {t('Keep playing')}
        </Button>
      </div>
    </Note>
  );
}

/** A child is told only of a choice that its pictures offer, and with no figures. */
const FOR_A_CHILD: Partial<Record<Action['type'], Phrase>> = {
  buy: phrase('Buy it, and whoever lands here pays you.'),
  pass: phrase('Keep your coins this time.'),
  build: phrase('Press a picture to build. Houses bring you more coins.'),
};

/** The move that does most for the awaited person's chance of winning, and why. */
export function CoachNote(): ReactNode {
  const { asking, table, paused } = useGame().view;
  const advice = useAdvice();
  // The trade form has the coach's appraisal instead, and needs the room.
  const standsAside = usePanels(({ panel }) => panel?.kind === 'retire' || panel?.kind === 'trade');
  if (!advice || asking === null || paused || standsAside) return null;
  const note = { icon: GraduationCap, 'aria-label': t('Coach'), tabIndex: 0 };
  const isChild = isPocketMoney(table.rules);
  if (advice === 'thinking') return !isChild && <Note {...note} text={t('The coach is thinking…')} />;
  const { action, reason } = advice;
  if (isChild) return action.type in FOR_A_CHILD && <Note {...note} text={FOR_A_CHILD[action.type]?.()} />;
  return (
    <Note {...note} text={[<b key="move">{describeAction(table, action)}.</b>, ` ${reason}`]}>
      {action.type === 'offer' && (
        <GameButton size="small" onClick={() => showDraft(draftOf({ ...action, from: asking }))}>
          {t('Draw it up')}
        </GameButton>
      )}
    </Note>
  );
}
