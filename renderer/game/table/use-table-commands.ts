import { SPEEDS } from '../../../app/shared/speed';
import type { GameView } from '../../../app/shared/view';
import { run, useCommands } from '../../input/commands';
import { changeSettings, useApp } from '../../state/app';
import { send } from '../../state/game';
import { switchCoach } from '../../state/players';
import { canSkipToMyTurn, openOwnEstate, openTrade, whyNoTrade } from '../common/moves';
import { closePanel } from '../common/panels';

export function returnToDecision(): void {
  if (!run('goToDecision')) (document.activeElement as HTMLElement | null)?.blur();
}

/** The commands that the table has whichever panel is open. An answer is offered by its own button. */
export function useTableCommands(view: GameView): void {
  useCommands({
    ...Object.fromEntries(SPEEDS.map((speed) => [speed, () => changeSettings({ speed })])),
    hurry: () => send({ type: 'SKIP' }),
    build: () => openOwnEstate(view),
    trade: !whyNoTrade(view) && (() => openTrade(view)),
    skipTurns:
      (view.skipping || canSkipToMyTurn(view)) &&
      (() => send({ type: view.skipping ? 'STOP_SKIPPING' : 'SKIP_TO_MY_TURN' })),
    back: () => {
      // From a square, it is the way back to the panel that the square was pressed for.
      if (!document.activeElement?.matches('.square')) closePanel();
      returnToDecision();
    },
    coach: () => switchCoach(!useApp.getState().settings.coach),
    heatMap: () => changeSettings({ heatMap: !useApp.getState().settings.heatMap }),
  });
}
