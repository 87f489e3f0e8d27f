import { CHARACTERS, type Character } from '@property-tycoon/engine/computer';
import { useId, type ReactNode } from 'react';
import type { FaceName } from '../../../app/shared/cast';
import { phrase, type Phrase } from '../../../app/shared/language';
import { PORTRAITS, type PortraitName } from '../../../app/shared/setup';
import { VOICES } from '../../../app/shared/words/remarks';
import './face-choice.css';
import { Portrait } from './Portrait';

export const PORTRAIT_NAMES: Record<PortraitName, Phrase> = {
  terrier: phrase('Terrier'),
  sailor: phrase('Sailor'),
  bather: phrase('Bathing cap'),
  dandy: phrase('Straw boater'),
  sunhat: phrase('Sun hat'),
  skipper: phrase('Old skipper'),
  motorist: phrase('Headscarf'),
  plaits: phrase('Plaits'),
};

interface ChoiceProps<Face> {
  label: string;
  value: Face | undefined;
  /** Those in other seats who cannot be had. */
  taken?: (FaceName | null)[];
  onChange: (face: Face) => void;
}

function Faces<Face extends FaceName>({
  label,
  value,
  taken = [],
  onChange,
  faces,
}: ChoiceProps<Face> & { faces: { face: Face; name: string; about?: string }[] }): ReactNode {
  const group = useId();
  const about = faces.find(({ face }) => face === value)?.about;
  return (
    <div className="face-choice row">
      <div role="radiogroup" aria-label={label}>
        {faces.map(({ face, name, about }) => (
          <label key={face} title={name}>
            <input
              type="radio"
              name={group}
              aria-label={name}
              aria-description={about}
              checked={face === value}
              disabled={taken.includes(face)}
              onChange={() => onChange(face)}
            />
            <Portrait face={face} mood={face === value ? 'delighted' : 'calm'} />
          </label>
        ))}
      </div>
      {about && <p className="soft">{about}</p>}
    </div>
  );
}

/** The cast in a row, with a line about the one who is chosen. */
export function CharacterChoice({
  blurb = 'about',
  ...props
}: ChoiceProps<Character> & { blurb?: 'about' | 'simply' }): ReactNode {
  const faces = CHARACTERS.map((face) => ({ face, name: VOICES[face].name, about: VOICES[face][blurb]() }));
  return <Faces {...props} faces={faces} />;
}

export function PortraitChoice(props: ChoiceProps<PortraitName>): ReactNode {
  return <Faces {...props} faces={PORTRAITS.map((face) => ({ face, name: PORTRAIT_NAMES[face]() }))} />;
}
