import type { Table } from '@property-tycoon/engine';
import { outcomeOf, squareForSale } from '@property-tycoon/engine/analysis';
import { useEffect, useMemo, useState, useTransition, type ReactNode } from 'react';
import { tableInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import type { Puzzle } from '../../../app/shared/puzzles/puzzle';
import { withNames } from '../../../app/shared/seat-changes';
import { deedsAtStake } from '../../../app/shared/words/decisions';
import { BoardPicture } from '../../board/BoardPicture';
import { GameContext } from '../../game/common/game-context';
import { returnToDecision } from '../../game/common/moves';
import { closePanel, usePanels } from '../../game/common/panels';
import { EstatePanel } from '../../game/decisions/EstatePanel';
import { BoardOverlay } from '../../game/table/BoardOverlay';
import { Heading } from '../../game/table/Heading';
import { Plates } from '../../game/table/Plates';
import { Players } from '../../game/table/Players';
import { useCommands } from '../../input/commands';
import { playSound } from '../../sound/player';
import { changeSettings, useApp, warn } from '../../state/app';
import { request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import { Question } from './Question';
import { Solution } from './Solution';
import { setupFor, stillGame } from './still';

/** The table after an answer, with the turn where it was. */
function tableAfter({ table, answers }: Puzzle, answer: number): Table {
  const actions = answers[answer].filter(({ type }) => type !== 'end');
  return outcomeOf(table, actions).table;
}

interface Attempt {
  of: Puzzle;
  given: number | null;
  /** The answer whose outcome is on the board. */
  shown: number | null;
}

interface PuzzleTableProps {
  puzzle: Puzzle;
  player: Player;
  /** The top and the foot of the sidebar. */
  header: ReactNode;
  footer: ReactNode;
  onNext: () => void;
}

export function PuzzleTable({ puzzle: stored, player, header, footer, onNext }: PuzzleTableProps): ReactNode {
  const locale = useApp((app) => app.locale);
  // The board stays from one puzzle to the next, so that it is not drawn afresh.
  const untried = { of: stored, given: null, shown: null };
  const [latest, setAttempt] = useState<Attempt>(untried);
  const attempt = latest.of === stored ? latest : untried;
  const { given, shown } = attempt;
  const setShown = (index: number | null): void => setAttempt({ ...attempt, shown: index });
  // The player changes with each answer, and the table need not.
  const [seated] = useState(player);
  const { setup, puzzle, tokens } = useMemo(() => {
    const setup = setupFor(stored, seated);
    const table = withNames(tableInLanguage(stored.table), setup.seats);
    return { locale, setup, puzzle: { ...stored, table }, tokens: setup.seats.map(({ token }) => token) };
  }, [stored, seated, locale]);
  const seat = puzzle.table.decision.seat ?? 0;
  const table = useMemo(() => (shown === null ? puzzle.table : tableAfter(puzzle, shown)), [puzzle, shown]);
  const panel = usePanels((panels) => panels.panel);
  useEffect(() => closePanel, [stored]);
  useCommands({
    back: () => {
      closePanel();
      returnToDecision();
    },
    heatMap: () => changeSettings({ heatMap: !useApp.getState().settings.heatMap }),
  });

  const [isKeeping, whileKeeping] = useTransition();
  // Like a move, an answer is saved before it is shown.
  const answer = (index: number): void => {
    if (isKeeping) return;
    const isRight = index === puzzle.right;
    whileKeeping(async () => {
      await request('players:puzzle', { id: player.id, puzzle: puzzle.id, isRight }).catch(
        ({ message }: Error) => warn(message),
      );
      playSound(isRight ? 'moodUp' : 'moodDown');
      setAttempt({ of: stored, given: index, shown: index });
    });
  };
  // How an auction would go is the answer, and an offer's terms are on show already.
  const point = (index: number | null): void => {
    if (
      squareForSale(puzzle.table) === undefined &&
      puzzle.table.decision.kind !== 'trade' &&
      index !== shown
    )
      setShown(index);
  };
  const question =
    given === null ? (
      <Question key={puzzle.id} puzzle={puzzle} seat={seat} onAnswer={answer} onPoint={point} />
    ) : (
      <Solution puzzle={puzzle} given={given} shown={shown ?? given} onShow={setShown} onNext={onNext} />
    );
  const asked = stillGame(puzzle.table, setup, seat, seat);
  const centre = (
    <>
      <div className="centre stack">
        <GameContext value={asked}>
          <Plates />
          <Heading />
        </GameContext>
        <div className="stage stack">
          {panel?.kind === 'estate' ? (
            <EstatePanel key={panel.seat} seat={panel.seat} square={panel.square} />
          ) : (
            <GameContext value={asked}>{question}</GameContext>
          )}
        </div>
      </div>
      <Button className="show-question" data-unsteered look="primary" onClick={returnToDecision}>
        {t('Back to the question')}
      </Button>
    </>
  );
  const atStake = deedsAtStake(puzzle.table, shown === null ? puzzle.answers.flat() : puzzle.answers[shown]);
  return (
    <GameContext value={stillGame(table, setup, seat)}>
      <main className="table-page">
        <div
          role="application"
          aria-label={t('The table')}
          className="table-screen replay-screen puzzles-screen"
        >
          <BoardPicture
            board={table.board}
            position={{ table, tokens }}
            active={seat}
            centre={centre}
            overlay={(geometry) => <BoardOverlay geometry={geometry} subject={atStake} />}
          />
          <div className="sidebar">
            {header}
            <div className="puzzle-side stack scrolls">
              <Players key={locale} isCoached={false} />
              {footer}
            </div>
          </div>
        </div>
      </main>
    </GameContext>
  );
}
