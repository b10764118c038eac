import { TURN } from '../svg.ts';

export const SAMPLE_RATE = 22_050;
const SECONDS = 22;
const NOTE_SECONDS = 0.4;

/** Broken chords in G, as MIDI notes. */
const CHORDS = [
  [43, 55, 62, 67, 71, 67],
  [48, 55, 64, 67, 72, 67],
  [40, 55, 64, 67, 71, 67],
  [50, 57, 62, 66, 69, 66],
  [48, 55, 64, 67, 76, 72],
  [47, 55, 62, 67, 74, 71],
  [50, 57, 62, 67, 69, 66],
  [43, 55, 62, 67, 71, 79],
];

function pluck(note: number, age: number): number {
  const phase = TURN * 440 * 2 ** ((note - 69) / 12) * age;
  const tone = [1, 2, 3].reduce((sum, k) => sum + (Math.sin(k * phase) * Math.exp(-1.3 * k * age)) / k ** 2, 0);
  return tone * Math.min(1, age * 150);
}

/** A short instrumental that stands in for a sample sermon's recording. */
export function music(): Float32Array {
  const notes = CHORDS.flat();
  return Float32Array.from({ length: SECONDS * SAMPLE_RATE }, (_, index) => {
    const time = index / SAMPLE_RATE;
    const next = Math.floor(time / NOTE_SECONDS) + 1;
    const first = Math.max(0, next - 12);
    return (
      0.2 *
      notes.slice(first, next).reduce((sum, note, step) => sum + pluck(note, time - (first + step) * NOTE_SECONDS), 0)
    );
  });
}
