import { CHARACTERS, type Character } from '@property-tycoon/engine/computer';
import { useId, type ReactNode } from 'react';
import { VOICES } from '../../../app/shared/words/remarks';
import './character-choice.css';
import { Portrait } from './Portrait';

interface CharacterChoiceProps {
  label: string;
  value: Character;
  /** Those in other seats who cannot be had. */
  taken?: (Character | null)[];
  onChange: (character: Character) => void;
}

/** The cast in a row, with a line about the one who is chosen. */
export function CharacterChoice({ label, value, taken = [], onChange }: CharacterChoiceProps): ReactNode {
  const group = useId();
  return (
    <div className="character-choice row">
      <div role="radiogroup" aria-label={label}>
        {CHARACTERS.map((character) => (
          <label key={character} title={VOICES[character].name}>
            <input
              type="radio"
              name={group}
              aria-label={VOICES[character].name}
              aria-description={VOICES[character].about()}
              checked={character === value}
              disabled={taken.includes(character)}
              onChange={() => onChange(character)}
            />
            <Portrait character={character} mood={character === value ? 'delighted' : 'calm'} />
          </label>
        ))}
      </div>
      <p className="soft">{VOICES[value].about()}</p>
    </div>
  );
}
