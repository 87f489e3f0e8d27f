import { useEffect } from 'react';
import { useApp } from '../state/app';
import { setSoundLevels } from './index';

let listeners = 0;

function applyLevels(): void {
  const { muted, effectsVolume, music, musicVolume } = useApp.getState().settings;
  const silent = muted || listeners === 0;
  setSoundLevels({ effects: silent ? 0 : effectsVolume, music: silent || !music ? 0 : musicVolume });
}

useApp.subscribe((now, before) => now.settings !== before.settings && applyLevels());

/** Sound is on, at the levels in the settings, for as long as any component calls this. */
export function useSoundLevels(): void {
  useEffect(() => {
    listeners++;
    applyLevels();
    return () => {
      listeners--;
      applyLevels();
    };
  }, []);
}
