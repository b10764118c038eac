import { readStoredObject, store } from '#shared/storage.ts';

const MOST_REMEMBERED = 50;

/** Where this device left a recording, in seconds. */
export function placeIn(audioId: string): number {
  const seconds = readStoredObject('listened')[audioId];
  return typeof seconds === 'number' && seconds > 0 ? seconds : 0;
}

export function keepPlace(audioId: string, seconds: number): void {
  const others = Object.entries(readStoredObject('listened')).filter(([id]) => id !== audioId);
  const places = seconds > 0 ? [...others, [audioId, seconds] as const] : others;
  store('listened', JSON.stringify(Object.fromEntries(places.slice(-MOST_REMEMBERED))));
}
