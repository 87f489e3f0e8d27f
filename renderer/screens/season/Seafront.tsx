import { Star } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { MAX_STARS } from '../../../app/shared/season/goal';
import { starsAt } from '../../../app/shared/season/record';
import { PLACES, said, type Place } from '../../../app/shared/season/season';
import { Portrait } from '../../ui/art/Portrait';

interface SeafrontProps {
  player: Player;
  chosen: Place;
  onChoose: (place: Place) => void;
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

export function Seafront({ player, chosen, onChoose }: SeafrontProps): ReactNode {
  const group = useId();
  return (
    <div className="seafront framed" role="radiogroup" aria-label={t('The seafront')}>
      {PLACES.map((place) => {
        const [won, most] = [starsAt(player, place.challenges), place.challenges.length * MAX_STARS];
        return (
          <label key={place.host}>
            <input type="radio" name={group} checked={place === chosen} onChange={() => onChoose(place)} />
            <PlacePicture player={player} place={place} />
            <span className="signboard">
              <Portrait face={place.host} mood={place === chosen ? 'happy' : 'calm'} />
              <b>{said(place.words.name)}</b>
              <span className="stars" role="img" aria-label={t('Stars: {won} of {most}', { won, most })}>
                <Star className={won > 0 ? 'lit' : undefined} /> {won}
              </span>
            </span>
          </label>
        );
      })}
    </div>
  );
}
