// What the seafront and a challenge's ending both show.

import type { Character, Mood } from '@property-tycoon/engine/computer';
import type { BackdropName } from '@property-tycoon/engine/rules';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { MAX_STARS } from '../../../app/shared/season/goal';
import { starsAt, type Prize } from '../../../app/shared/season/record';
import { PLACES, said, type Challenge, type Place } from '../../../app/shared/season/season';
import type { Token } from '../../../app/shared/setup';
import { VOICES } from '../../../app/shared/words/remarks';
import { BACKDROP_ART } from '../../board/Backdrop';
import { Bubble } from '../../game/common/people';
import { PIECE_ART } from '../../ui/art/files';
import { TOKEN_NAMES } from '../../ui/art/tokens';
import './season.css';

/** The challenge that the seafront opens at, if not the next one to be won. */
export const useChosen = create<{ chosen: Challenge | null }>(() => ({ chosen: null }));

export function HostSays({ host, mood, lines }: { host: Character; mood: Mood; lines: string[] }): ReactNode {
  return (
    <Bubble character={host} mood={mood} name={VOICES[host].name}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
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

/** With each star a place gains colour from the ground up, a flag on its string, and visitors. */
export function PlacePicture({ player, place }: { player: Player; place: Place }): ReactNode {
  const [won, most] = [starsAt(player, place.challenges), place.challenges.length * MAX_STARS];
  const style = { '--along': PLACES.indexOf(place) / (PLACES.length - 1), '--share': won / most };
  return (
    <span className="stretch" style={style} aria-hidden>
      <i className="sketch" />
      {won > 0 && <i className="painted" />}
      <i className="visitors" />
      <span className="flags">
        {Array.from({ length: won }, (_, flag) => (
          <i key={flag} style={{ width: `${100 / most}%` }} />
        ))}
      </span>
    </span>
  );
}
