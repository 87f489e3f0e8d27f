import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { useGameStore } from '../../state/game';
import { ART } from '../../ui/art/files';
import { Dialog } from '../../ui/controls/Dialog';
import { rulesInBrief } from './rules-in-brief';

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  const board = useGameStore(({ game }) => game?.view.table.board ?? STANDARD_BOARD);
  const rules = useGameStore(({ game }) => game?.view.table.rules ?? PRESETS.tycoon);
  const minutes = useGameStore(({ game }) => game?.view.setup.minutes ?? null);
  return (
    <Dialog wide title="How to play" onClose={onClose}>
      <div className="topics">
        {rulesInBrief(board, rules, minutes).map(({ art, title, text }) => (
          <section className="topic" key={title}>
            <img src={ART[art]} alt="" />
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </section>
        ))}
      </div>
      <p className="soft">
        <kbd>Space</kbd> takes the usual next step, but never gives anything up, and <kbd>?</kbd> lists the
        other keys.
      </p>
    </Dialog>
  );
}
