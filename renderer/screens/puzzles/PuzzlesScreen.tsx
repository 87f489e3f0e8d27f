import { use, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { openBox } from '../../../app/shared/puzzles/box';
import { mistakeIn, nextPuzzle, ownPuzzle, type Topic } from '../../../app/shared/puzzles/progress';
import type { BoxedPuzzle, Puzzle } from '../../../app/shared/puzzles/puzzle';
import { showScreen } from '../../state/app';
import { currentView } from '../../state/game';
import { allPlayers, useLastPlayer, usePlayerAt } from '../../state/players';
import { Awning } from '../replay/parts';
import './puzzles.css';
import { PuzzleTable } from './PuzzleTable';
import { Standing } from './Standing';

let opened: Promise<BoxedPuzzle[]> | undefined;

/** From the results, it opens at a mistake of that game, for whoever made it. */
export default function PuzzlesScreen(): ReactNode {
  const box = use((opened ??= openBox()));
  const game = currentView()?.id;
  const [erring] = useState(() => allPlayers().find(({ puzzles }) => mistakeIn(puzzles, game)));
  const [maker, last] = [usePlayerAt({ player: erring?.id }), useLastPlayer()];
  const player = maker ?? last;
  const [posed, setPosed] = useState<{ topic: Topic; puzzle: Puzzle }>();
  if (!player) return null;
  const progress = player.puzzles;
  // With no mistake left to put right, the rest take over. The puzzle is a copy, since it may be posed twice running.
  const pose = (topic: Topic): void => {
    const puzzle = nextPuzzle(box, progress, topic);
    if (puzzle) setPosed({ topic, puzzle: { ...puzzle } });
    else pose('all');
  };
  if (!posed) {
    const mistake = mistakeIn(progress, game);
    if (mistake) setPosed({ topic: 'all', puzzle: ownPuzzle(mistake) });
    else pose('all');
    return null;
  }
  return (
    <PuzzleTable
      puzzle={posed.puzzle}
      player={player}
      header={<Awning title={t('Puzzles')} onBack={() => showScreen(erring ? 'game' : 'title')} />}
      footer={<Standing box={box} progress={progress} {...posed} onTopic={pose} />}
      onNext={() => pose(posed.topic)}
    />
  );
}
