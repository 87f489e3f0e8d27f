// The notes that the game leaves in the middle of the board.

import { Hourglass, Lightbulb } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { changeSettings, showDialog, useApp } from '../../state/app';
import { send } from '../../state/game';
import { markHintSeen, useHintsSeen } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';
import { returnToDecision } from '../common/moves';
import { usePanels } from '../common/panels';
import { keepTurn } from './Dock';
import { hintsFor } from './hints';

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
    <div className="note abreast framed" role="note" aria-label={t('Hint')}>
      <Lightbulb aria-hidden />
      <p role="status">{text}</p>
      <Button look="quiet" size="small" onClick={() => changeSettings({ hints: false })}>
        {t('No more hints')}
      </Button>
    </div>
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
  return (
    <div className="note abreast framed" role="note" aria-label={t('The game is stuck')}>
      <Hourglass aria-hidden />
      <p role="status">
        {table.rules.trading
          ? t('The game is stuck: without a trade, these rents may never ruin anybody.')
          : t('The game is stuck: these rents may never ruin anybody.')}
      </p>
      <div className="stack">
        <Button size="small" onClick={() => showDialog('finish')}>
          {t('Count up')}
        </Button>
        <Button look="quiet" size="small" onClick={playOn}>
          {t('Keep playing')}
        </Button>
      </div>
    </div>
  );
}
