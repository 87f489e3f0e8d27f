import { ArrowLeft } from 'lucide-react';
import { use, useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { openBox } from '../../../app/shared/puzzles/box';
import {
  nextPuzzle,
  noteAnswer,
  ownPuzzle,
  type Progress,
  type Topic,
} from '../../../app/shared/puzzles/progress';
import type { BoxedPuzzle, Puzzle } from '../../../app/shared/puzzles/puzzle';
import { showScreen } from '../../state/app';
import { useLastPlayer, usePlayerAt } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { useChosenPuzzle } from './from-game';
import './puzzles.css';
import { PuzzleTable } from './PuzzleTable';
import { Standing } from './Standing';

let opened: Promise<BoxedPuzzle[]> | undefined;

interface Posed {
  topic: Topic;
  puzzle: Puzzle;
  /** How many had been tried before it. */
  tried: number;
}

/** With no mistake left to put right, the rest take over. The puzzle is a copy, since it may be posed twice running. */
function pose(box: BoxedPuzzle[], progress: Progress, topic: Topic): Posed {
  const puzzle = nextPuzzle(box, progress, topic);
  return puzzle ? { topic, puzzle: { ...puzzle }, tried: progress.tried } : pose(box, progress, 'all');
}

function Sitting({ player, first }: { player: Player; first?: string }): ReactNode {
  const box = use((opened ??= openBox()));
  const progress = player.puzzles;
  const [{ topic, puzzle, tried }, setPosed] = useState((): Posed => {
    const mistake = progress.mistakes.find(({ id }) => id === first);
    return mistake
      ? { topic: 'all', puzzle: ownPuzzle(mistake), tried: progress.tried }
      : pose(box, progress, 'all');
  });
  const goOn = (wasRight: boolean): void => {
    const now = structuredClone(progress);
    // A slow disk may not have let the answer come back yet.
    if (now.tried <= tried) noteAnswer(now, puzzle.id, wasRight);
    setPosed(pose(box, now, topic));
  };
  const header = (
    <header className="row">
      <Button icon={ArrowLeft} command="previousScreen" onClick={() => showScreen(first ? 'game' : 'title')}>
        {t('Back', {}, 'to the last screen')}
      </Button>
      <h1>{t('Puzzles')}</h1>
    </header>
  );
  const footer = (
    <Standing
      box={box}
      progress={progress}
      puzzle={puzzle}
      topic={topic}
      onTopic={(chosen) => setPosed(pose(box, progress, chosen))}
    />
  );
  return <PuzzleTable puzzle={puzzle} player={player} header={header} footer={footer} onNext={goOn} />;
}

export default function PuzzlesScreen(): ReactNode {
  const [chosen] = useState(() => useChosenPuzzle.getState().chosen);
  useEffect(() => useChosenPuzzle.setState({ chosen: undefined }), []);
  const [maker, last] = [usePlayerAt(chosen), useLastPlayer()];
  const player = maker ?? last;
  return player && <Sitting key={player.id} player={player} first={chosen?.id} />;
}
