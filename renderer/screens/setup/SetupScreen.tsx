import { useEffect, type ReactNode } from 'react';
import { loadImages } from '../../ui/art/images';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { parseWhole } from '../../ui/controls/whole-number';
import { showScreen, tell } from '../../state/app';
import { setupOf, useDraft } from './draft';
import { GameOptions } from './GameOptions';
import { HouseRules } from './HouseRules';
import { Seats } from './Seats';
import './setup.css';

function start(): void {
  const draft = useDraft.getState();
  const setup = setupOf(draft);
  if (setup) tell('game:start', { setup, boardId: draft.boardId, seed: parseWhole(draft.seed) });
  else document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
}

export default function SetupScreen(): ReactNode {
  const ready = useDraft((draft) => setupOf(draft) !== null);
  // The table's pictures are fetched while the form is filled in.
  useEffect(() => void loadImages(), []);
  const buttons = (
    <>
      {!ready && <p className="problem">Put the marked fields right first.</p>}
      <Button look="primary" size="large" onClick={(event) => event.detail < 2 && start()}>
        Start game
      </Button>
    </>
  );
  return (
    <Page title="Set up the table" onBack={() => showScreen('title')} buttons={buttons}>
      <div className="setup columns">
        <div className="stack">
          <Seats />
          <GameOptions />
        </div>
        <HouseRules />
      </div>
    </Page>
  );
}
