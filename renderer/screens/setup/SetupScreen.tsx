import { STANDARD_BOARD } from '@property-tycoon/engine';
import { SlidersHorizontal, TriangleAlert, Users } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../app/shared/language';
import { whyUnrated } from '../../../app/shared/players/rating';
import type { Setup } from '../../../app/shared/setup';
import { showScreen, tell, useSetting } from '../../state/app';
import { useHasNewcomer } from '../../state/players';
import { loadImages } from '../../ui/art/images';
import { useReply } from '../../state/use-reply';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { parseWhole } from '../../ui/controls/whole-number';
import { BoardChoice, GameKinds, TimeLimit } from './Choices';
import { GameOptions, HouseRules } from './Details';
import { typeRule, setupOf, suitTimer, useForm } from './form';
import { keepLooks } from './household';
import { SUGGESTED_ROUNDS, useForecast } from './length';
import { Seats } from './Seats';
import './setup.css';
import './seats.css';
import './kinds-and-boards.css';

function focusOnProblem(): boolean {
  const field = document.querySelector<HTMLElement>('[aria-invalid=true]');
  field?.focus();
  return field !== null;
}

function Rated({ setup }: { setup: Setup }): ReactNode {
  const form = useForm();
  const isCoached = useSetting('coach');
  if (!setup.seats.some(({ player }) => player)) return null;
  const circumstances = {
    isStandardBoard: form.boardId === 'standard',
    isSeedChosen: form.seed.trim() !== '',
    isCoached,
  };
  return (
    <p className="soft" role="status">
      {whyUnrated(setup, circumstances) ??
        t('Rated: your rating is a score of how well you play. A win raises it, and a loss lowers it.')}
    </p>
  );
}

export default function SetupScreen(): ReactNode {
  const form = useForm();
  const { boardId, seats, seed, backdrop } = form;
  const setup = setupOf(form);
  const { reply: entries } = useReply('boards:list');
  const { endless, lengthOf } = useForecast(entries);
  const board = entries?.find(({ id }) => id === boardId)?.board ?? STANDARD_BOARD;
  const [detailed, setDetailed] = useState(false);
  const startButton = useRef<HTMLButtonElement>(null);
  const body = useRef<HTMLDivElement>(null);
  // The table's pictures are fetched while the form is filled in.
  useEffect(() => void loadImages(), []);
  const hasNewcomer = useHasNewcomer(seats.filter(({ playedBy }) => playedBy === 'person'));
  useLayoutEffect(() => suitTimer(hasNewcomer), [hasNewcomer]);
  const turnOver = (): void => {
    flushSync(() => setDetailed(!detailed));
    body.current?.focus({ preventScroll: true });
    if (body.current?.parentElement) body.current.parentElement.scrollTop = 0;
  };
  const start = (): void => {
    if (setup) {
      keepLooks(setup.seats);
      return tell('game:start', { setup, boardId, seed: parseWhole(seed), backdrop });
    }
    if (focusOnProblem()) return;
    turnOver();
    focusOnProblem();
  };
  const limitRounds = (): void => {
    typeRule('roundLimit', String(SUGGESTED_ROUNDS));
    startButton.current?.focus();
  };
  const buttons = (
    <>
      <Button className="turn-over" icon={detailed ? Users : SlidersHorizontal} onClick={turnOver}>
        {detailed ? t('Players and game') : t('House rules and options')}
      </Button>
      {!setup && <p className="problem">{t('Put the marked fields right first.')}</p>}
      {setup && !endless && <Rated setup={setup} />}
      {setup && endless && (
        <p className="row endless" role="status">
          <TriangleAlert aria-hidden />
          {endless}
          <Button size="small" onClick={limitRounds}>
            {t('End after {rounds} rounds', { rounds: SUGGESTED_ROUNDS })}
          </Button>
        </p>
      )}
      <Button
        ref={startButton}
        look="primary"
        size="large"
        command="startGame"
        caution={{ once: true }}
        onClick={start}
      >
        {t('Start game')}
      </Button>
    </>
  );
  return (
    <div className="setup">
      <Page
        scenic
        title={t('Set up the table')}
        onBack={detailed ? turnOver : () => showScreen('title')}
        buttons={buttons}
      >
        <section className={detailed ? 'details row' : 'overview stack'} tabIndex={-1} ref={body}>
          {detailed ? (
            <>
              <GameOptions board={board} />
              <HouseRules board={board} />
            </>
          ) : (
            <>
              <Seats />
              <GameKinds lengthOf={lengthOf} />
              <div className="where-and-when">
                <BoardChoice entries={entries} />
                <TimeLimit />
              </div>
            </>
          )}
        </section>
      </Page>
    </div>
  );
}
