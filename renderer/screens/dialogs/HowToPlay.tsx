import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { useState, type ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import aim from '../../../assets/art/guide/aim.svg';
import bankruptcy from '../../../assets/art/guide/bankruptcy.svg';
import buying from '../../../assets/art/guide/buying.svg';
import rent from '../../../assets/art/guide/rent.svg';
import short from '../../../assets/art/guide/short.svg';
import trades from '../../../assets/art/guide/trades.svg';
import turn from '../../../assets/art/guide/turn.svg';
import { useGameStore } from '../../state/game';
import { ART } from '../../ui/art/files';
import { Dialog } from '../../ui/controls/Dialog';
import { Choice } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import { rulesInBrief, type TopicName } from './rules-in-brief';

const CHAPTERS: Phrase[] = [phrase('The basics'), phrase('Making money'), phrase('In trouble')];

const PLACES: Record<TopicName, { chapter: number; picture: string }> = {
  aim: { chapter: 0, picture: aim },
  turn: { chapter: 0, picture: turn },
  cards: { chapter: 0, picture: ART.potLuck },
  buying: { chapter: 1, picture: buying },
  rent: { chapter: 1, picture: rent },
  building: { chapter: 1, picture: ART.hotel },
  trades: { chapter: 1, picture: trades },
  jail: { chapter: 2, picture: ART.jail },
  short: { chapter: 2, picture: short },
  bankruptcy: { chapter: 2, picture: bankruptcy },
};

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  const board = useGameStore(({ game }) => game?.view.table.board ?? STANDARD_BOARD);
  const rules = useGameStore(({ game }) => game?.view.table.rules ?? PRESETS.tycoon);
  const minutes = useGameStore(({ game }) => game?.view.setup.minutes ?? null);
  const [chapter, setChapter] = useState(0);
  const topics = rulesInBrief(board, rules, minutes).filter(({ name }) => PLACES[name].chapter === chapter);
  return (
    <Dialog wide title={t('How to play')} onClose={onClose}>
      <div className="how-to-play stack">
        <Choice
          label={t('Chapter')}
          value={chapter}
          options={[...CHAPTERS.entries()]}
          onChange={setChapter}
        />
        <div className="guide-topics">
          {topics.map(({ name, title, points }) => (
            <section key={name} className="framed">
              <div className="sunburst">
                <img src={PLACES[name].picture} alt="" />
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
