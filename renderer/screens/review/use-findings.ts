import { useEffect, useState } from 'react';
import type { Findings, ReviewGraph } from '../../../app/shared/contract/review';
import { warn } from '../../state/app';
import { useArchive } from '../../state/archive';
import { onPush, request } from '../../state/ipc';

/** Has the game behind a graph judged, of which `share` is done, and then adds each trial as it comes. */
export function useFindings(graph: ReviewGraph): { findings?: Findings; share: number } {
  const game = useArchive((archive) => archive.game);
  const [findings, setFindings] = useState<Findings>();
  const [share, setShare] = useState(0);
  useEffect(() => onPush('review:progress', setShare), []);
  useEffect(
    () => onPush('review:tried', (trials) => setFindings((found) => found && { ...found, trials })),
    [],
  );
  // Reading a graph again, as in another language, stops all else.
  useEffect(() => {
    const judge = async (): Promise<void> => {
      const found = await request('review:judge', game);
      if (!found) return;
      setFindings(found);
      await request('review:confirm');
    };
    judge().catch(({ message }: Error) => warn(message));
  }, [game, graph]);
  return { findings, share };
}
