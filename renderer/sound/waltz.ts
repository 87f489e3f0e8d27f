// The bandstand waltz: its score, and how the band plays it.

import { bell, clarinet, horn, pitch } from './instruments';
import type { Output } from './synth';

const BEAT_SECONDS = 60 / 138;
export const BAR_SECONDS = BEAT_SECONDS * 3;

/** Two bass notes, which alternate while the chord lasts, and then the notes of the off-beats. */
const CHORDS = {
  F: 'F2 C2 A3 C4 F4',
  F7: 'F2 C2 A3 C4 Eb4',
  C7: 'C2 G2 Bb3 C4 E4',
  D7: 'D2 A2 A3 C4 F#4',
  Gm: 'G2 D2 Bb3 D4 G4',
  G7: 'G2 D2 B3 D4 F4',
  Bb: 'Bb2 F2 Bb3 D4 F4',
  Bbm: 'Bb2 F2 Bb3 Db4 F4',
  Dm: 'D2 A2 A3 D4 F4',
  A7: 'A2 E2 G3 C#4 E4',
} as const;

/** A chord, and the tune over it as `note:beats` (one beat unless it says otherwise). */
type Bar = readonly [chord: keyof typeof CHORDS, tune: string];

const OPENING: readonly Bar[] = [
  ['F', 'C4 F4 A4'],
  ['F', 'C5:2 A4'],
  ['F', 'D5:1.5 C5:0.5 A4'],
  ['D7', 'F#4:2 A4'],
  ['Gm', 'Bb4:1.5 A4:0.5 G4'],
  ['C7', 'E4 G4 D5'],
];

const FIRST_STRAIN: readonly Bar[] = [
  ...OPENING,
  ['F', 'C5:2 A4'],
  ['C7', 'G4:2'],
  ['F', 'C4 F4 A4'],
  ['F7', 'C5:2 Eb5'],
  ['Bb', 'D5:1.5 C5:0.5 Bb4'],
  ['Bbm', 'Db5:2 Bb4'],
  ['F', 'A4 C5 F4'],
  ['C7', 'G4:1.5 A4:0.5 E4'],
  ['F', 'F4:3'],
  ['F', ''],
];

const SECOND_STRAIN: readonly Bar[] = [
  ['Dm', 'F5:2 E5:0.5 D5:0.5'],
  ['Dm', 'A4:2 D5'],
  ['A7', 'E5:2 D5:0.5 C#5:0.5'],
  ['A7', 'A4:3'],
  ['A7', 'G4 A4 C#5'],
  ['A7', 'E5:1.5 F5:0.5 E5'],
  ['Dm', 'D5:3'],
  ['F7', 'C5 A4 C5'],
  ['Bb', 'D5:2 C5:0.5 Bb4:0.5'],
  ['Bb', 'F4:2 Bb4'],
  ['F', 'C5:2 Bb4:0.5 A4:0.5'],
  ['Dm', 'F4:2 A4'],
  ['G7', 'G4 B4 D5'],
  ['G7', 'F5:1.5 E5:0.5 D5'],
  ['C7', 'C5:3'],
  ['C7', 'Bb4 G4 E4'],
];

const SCORE: readonly Bar[] = [...FIRST_STRAIN, ...SECOND_STRAIN, ...FIRST_STRAIN];
export const BAR_COUNT = SCORE.length;

function accompany(output: Output, chord: string, index: number): void {
  const notes = chord.split(' ').map(pitch);
  const held = SCORE[index - 1]?.[0] === SCORE[index]?.[0] && index % 2 === 1;
  horn(output, 0, notes[held ? 1 : 0], BEAT_SECONDS * 1.5, 0.07);
  for (const hz of notes.slice(2)) {
    // The second beat comes a touch early, which gives a waltz its lilt.
    horn(output, BEAT_SECONDS * 0.96, hz, BEAT_SECONDS * 0.7, 0.02);
    horn(output, BEAT_SECONDS * 2, hz, BEAT_SECONDS * 0.7, 0.015);
  }
}

/** Plays the bar at `index`, from 0 to `BAR_COUNT - 1`, at the output's start. */
export function playBar(output: Output, index: number): void {
  const [chord, tune] = SCORE[index];
  accompany(output, CHORDS[chord], index);
  const reprise = index >= FIRST_STRAIN.length + SECOND_STRAIN.length;
  let at = 0;
  for (const written of tune.split(' ').filter(Boolean)) {
    const [note, beats = '1'] = written.split(':');
    const seconds = Number(beats) * BEAT_SECONDS;
    clarinet(output, at, pitch(note), seconds + 0.15, at === 0 ? 0.036 : 0.03);
    if (reprise) bell(output, at, pitch(note) * 2, 0.9, 0.02);
    at += seconds;
  }
}

// Longer than a second, because that is how seldom timers fire in a hidden window.
const LOOKAHEAD_SECONDS = 1.5;
const TICK_MS = 500;
const LEAD_IN_SECONDS = 0.1;

/** Keeps the waltz scheduled a little ahead of the audio clock. What it returns fades it out for good. */
export function startWaltz(context: BaseAudioContext, destination: AudioNode): () => void {
  const output = context.createGain();
  output.connect(destination);
  let [bar, start] = [0, 0];
  const schedule = (): void => {
    const now = context.currentTime;
    // After a stall the tune picks up where it was, and does not play the missed bars all at once.
    if (start <= now) start = now + LEAD_IN_SECONDS;
    for (; start < now + LOOKAHEAD_SECONDS; start += BAR_SECONDS)
      playBar({ context, output, start }, bar++ % BAR_COUNT);
  };
  schedule();
  const timer = setInterval(schedule, TICK_MS);
  return () => {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, context.currentTime, 0.02);
    setTimeout(() => output.disconnect(), TICK_MS);
  };
}
