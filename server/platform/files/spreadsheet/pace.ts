import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** A loop that yields to the event loop, so that other requests are served meanwhile. */
export async function eachInTurns<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let turnStart = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - turnStart < TURN_MS) continue;
    await setImmediate();
    turnStart = performance.now();
  }
}
