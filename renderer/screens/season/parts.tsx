// What the seafront and a challenge's ending both show.

import type { Character, Mood } from '@property-tycoon/engine/computer';
import type { BackdropName } from '@property-tycoon/engine/rules';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { create } from 'zustand';
import { t } from '../../../app/shared/language';
import type { Prize } from '../../../app/shared/season/record';
import { said, type Challenge } from '../../../app/shared/season/season';
import type { Token } from '../../../app/shared/setup';
import { VOICES } from '../../../app/shared/words/remarks';
import { BACKDROP_ART } from '../../board/Backdrop';
import { Bubble } from '../../game/common/people';
import { PIECE_ART } from '../../ui/art/files';
import { TOKEN_NAMES } from '../../ui/art/tokens';
import './season.css';

/** The challenge that the seafront opens at, if not the next one to be won. */
export const useChosen = create<{ chosen: Challenge | null }>(() => ({ chosen: null }));

export function HostSays({ host, mood, line }: { host: Character; mood: Mood; line: string }): ReactNode {
  return (
    <Bubble character={host} mood={mood} name={VOICES[host].name}>
      <p>{line}</p>
    </Bubble>
  );
}

export function Tip({ challenge }: { challenge: Challenge }): ReactNode {
  return (
    <p className="idea abreast">
      <Lightbulb role="img" aria-label={t('The idea')} />
      {said(challenge.words.tip)}
    </p>
  );
}

export function PrizeTicket({ prize, note }: { prize: Prize; note: string }): ReactNode {
  const backdrop = prize in BACKDROP_ART && BACKDROP_ART[prize as BackdropName];
  return (
    <p className="prize-ticket abreast">
      <img src={backdrop ? backdrop.day : PIECE_ART[prize as Token]} alt="" />
      <span>
        <b>
          {backdrop
            ? t('A backdrop: {name}', { name: BACKDROP_NAMES[prize as BackdropName]() })
            : t('A token: {name}', { name: TOKEN_NAMES[prize as Token]() })}
        </b>{' '}
        {note}
      </span>
    </p>
  );
}
