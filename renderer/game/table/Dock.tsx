import {
  ArrowBigRight,
  ArrowLeftRight,
  Dices,
  Hand,
  HandCoins,
  House,
  SkipForward,
  Square,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Entry } from '../../../app/shared/log';
import { describeEntry } from '../../../app/shared/log-lines';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { run } from '../../input/commands';
import { useSetting } from '../../state/app';
import { send, type ShownGame } from '../../state/game';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Answer, GameButton } from '../common/Answer';
import { peopleIn, spotlightLine, spotlightSeat, useGame } from '../common/game-context';
import { canSkipLap, canSkipToMyTurn, keepTurn, whyNoTrade } from '../common/moves';
import { useHasDraft, usePanels } from '../common/panels';
import { housesOnOffer } from '../decisions/PictureQuestion';
import { describeReach, reachOf } from './reach';

const STATUS_ID = 'table-status';

function latestLine({ view, log }: ShownGame): string {
  const { table, asking, stage } = view;
  if (stage === 'DICE_ANIMATION') return t('The dice are rolling.');
  if (asking !== null && table.decision.kind === 'roll') {
    const reach = describeReach(reachOf(view));
    return table.doubles > 0 ? `${t('A double: roll again.')} ${reach}` : reach || t('Roll the dice.');
  }
  const opensTurn = ({ type }: Entry): boolean => type === 'turnStarted' || type === 'began';
  const latest = log.findLast((entry) => opensTurn(entry) || describeEntry(table, entry));
  return (latest && !opensTurn(latest) && describeEntry(table, latest)) || '';
}

/** Any sign of having more to do keeps the turn. */
function useKeeping(isEnding: boolean): void {
  const isBusy = usePanels(({ panel }) => panel !== null);
  const isCoached = useSetting('coach');
  useEffect(() => {
    if (!isEnding) return undefined;
    if (isBusy || isCoached) return keepTurn();
    const listening = new AbortController();
    const keepOn = (type: string, selector: string): void =>
      document.addEventListener(type, ({ target }) => (target as Element).closest(selector) && keepTurn(), {
        signal: listening.signal,
      });
    keepOn('focusin', ':focus:not([data-default], .wait)');
    keepOn('pointermove', '.dock .button:not(.next, .wait)');
    return () => listening.abort();
  }, [isEnding, isBusy, isCoached]);
}

/** Once the turn is kept it leaves a gap, or End turn could slide under a pointer that was on its way to Trade. */
function Wait(): ReactNode {
  const isEnding = useGame().view.turnEndsInMs !== null;
  const [hasShown, setShown] = useState(false);
  if (isEnding && !hasShown) setShown(true);
  useKeeping(isEnding);
  return (
    hasShown && (
      <GameButton
        className="wait"
        look="quiet"
        icon={Hand}
        style={{ visibility: isEnding ? undefined : 'hidden' }}
        command="keepTurn"
        onClick={() => {
          run('goToDecision');
          keepTurn();
        }}
      >
        {t('Wait', {}, 'do not end my turn yet')}
      </GameButton>
    )
  );
}

/** Burns down from the time that it was lit with, whatever later views say is left. */
export function Fuse({ ms }: { ms: number }): ReactNode {
  const [whole] = useState(ms);
  return <i className="fuse" style={{ animationDuration: `${whole}ms` }} />;
}

/** The one button that moves the game on. It keeps its place, so the pointer need not move. */
function NextMove(): ReactNode {
  const game = useGame();
  const { view } = game;
  const { kind } = view.table.decision;
  const inPictures = isPocketMoney(view.table.rules);
  const covered = usePanels(({ panel }) => panel !== null) || view.paused;
  if (view.asking !== null && (kind === 'roll' || kind === 'end')) {
    // While a child is offered a house, going on is building it.
    const isMain = !inPictures || housesOnOffer(game).length === 0;
    return (
      <Answer
        key={`${kind} ${view.asking}`}
        className="next"
        look={isMain ? 'primary' : undefined}
        icon={inPictures ? (kind === 'roll' ? Dices : ArrowBigRight) : undefined}
        action={{ type: kind }}
        isDefault={isMain && !covered}
        aria-describedby={covered ? undefined : STATUS_ID}
      >
        {kind === 'roll' ? t('Roll') : t('End turn')}
        {view.turnEndsInMs !== null && !inPictures && <Fuse ms={view.turnEndsInMs} />}
      </Answer>
    );
  }
  if (view.skipping && view.asking === null) {
    return (
      <GameButton className="next" icon={Square} command="skipTurns">
        {t('Stop skipping')}
      </GameButton>
    );
  }
  const hasPeople = peopleIn(view).length > 0;
  if (kind === 'over' || canSkipLap(view) || (inPictures && hasPeople) || !canSkipToMyTurn(view)) return null;
  return (
    <GameButton className="next" icon={SkipForward} command="skipTurns">
      {hasPeople ? t('Skip to my turn') : t('Skip to the end')}
    </GameButton>
  );
}

export function Dock(): ReactNode {
  const game = useGame();
  const { view } = game;
  const { table, setup, asking } = view;
  const seat = spotlightSeat(view);
  const inOwnTurn = asking !== null && ['roll', 'end'].includes(table.decision.kind);
  const { jail, manageInJail } = table.rules;
  const managesInJail =
    asking !== null && table.decision.kind === 'jail' && jail === 'doubles' && manageInJail;
  // A child has the one button.
  const hasMore = !isPocketMoney(table.rules);
  const mayManage = hasMore && (inOwnTurn || managesInJail) && !canSkipLap(view);
  const isKept = useHasDraft(asking) && mayManage;
  const mayRaiseCash =
    hasMore &&
    !mayManage &&
    table.decision.kind !== 'trade' &&
    table.owners.some((owner) => owner === asking);
  return (
    // At a toolbar Orca stops taking the letter keys, which an application alone does not make it do.
    <div
      role="toolbar"
      className="dock sheet row"
      aria-label={t('Turn', {}, 'the bar with a player’s moves')}
      style={{ '--player': TOKEN_COLOURS[setup.seats[seat].token] }}
    >
      <p className="dock-status abreast" id={STATUS_ID}>
        <span className="unseen">{spotlightLine(view)} </span>
        {isKept ? t('Your offer is kept. Press Trade to change it.') : latestLine(game)}
      </p>
      {hasMore && asking !== null && table.decision.kind === 'end' && <Wait key={asking} />}
      {mayManage && (
        <GameButton icon={House} tip={t('Build, sell and mortgage')} command="build">
          {t('Build', {}, 'button')}
        </GameButton>
      )}
      {canSkipLap(view) && (
        <GameButton icon={SkipForward} command="skipTurns" onClick={() => send({ type: 'SKIP_LAP' })}>
          {t('Skip the first lap')}
        </GameButton>
      )}
      {mayRaiseCash && (
        <GameButton className="raise-cash" icon={HandCoins} command="build">
          {t('Raise cash')}
        </GameButton>
      )}
      {mayManage && table.rules.trading && (
        <GameButton
          className={isKept ? 'has-draft' : undefined}
          icon={ArrowLeftRight}
          whyNot={whyNoTrade(view)}
          command="trade"
        >
          {t('Trade', {}, 'button')}
        </GameButton>
      )}
      <NextMove />
    </div>
  );
}
