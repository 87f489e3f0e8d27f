import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { useState, type ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { useGameStore } from '../../state/game';
import { art, ART } from '../../ui/art/files';
import { Dialog } from '../../ui/controls/Dialog';
import { Choice } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import { rulesInBrief, type TopicName } from './rules-in-brief';

const CHAPTERS: [title: Phrase, topics: TopicName[]][] = [
  [phrase('The basics'), ['aim', 'turn', 'cards']],
  [phrase('Making money'), ['buying', 'rent', 'building', 'trades']],
  [phrase('In trouble'), ['jail', 'short', 'bankruptcy']],
];
/** The other topics have drawings of their own. */
const BORROWED: Partial<Record<TopicName, string>> = {
  cards: ART.potLuck,
  building: ART.hotel,
  jail: ART.jail,
};

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  const board = useGameStore(({ game }) => game?.view.table.board ?? STANDARD_BOARD);
  const rules = useGameStore(({ game }) => game?.view.table.rules ?? PRESETS.tycoon);
  const minutes = useGameStore(({ game }) => game?.view.setup.minutes ?? null);
  const [chapter, setChapter] = useState(0);
  const topics = rulesInBrief(board, rules, minutes).filter(({ name }) =>
    CHAPTERS[chapter][1].includes(name),
  );
  return (
    <Dialog wide title={t('How to play')} onClose={onClose}>
      <div className="how-to-play stack">
        <Choice
          label={t('Chapter')}
          value={chapter}
          options={CHAPTERS.map(([title], index) => [index, title])}
          onChange={setChapter}
        />
        <div className="guide-topics">
          {topics.map(({ name, title, points }) => (
            <section key={name} className="framed">
              <div className="sunburst">
                <img src={BORROWED[name] ?? art(`guide/${name}`)} alt="" />
              </div>
              <h3>{title}</h3>
              <ul>
                {points.map((point) => (
                  <li key={point}>{point}</li>
                ))}
              </ul>
            </section>
          ))}
        </div>
        <p className="soft">
          {rich('Press <kbd>Space</kbd> to roll or continue, and <kbd>?</kbd> to see all the keys.')}
        </p>
      </div>
    </Dialog>
  );
}
