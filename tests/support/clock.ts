import { vi } from 'vitest';

/** Sets the site's clock, which then keeps running. Each test starts with the real one. */
export function setClock(time) {
  // In the usual steps of 20 ms, two requests could share an instant, and their rows come back in either order.
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  vi.setSystemTime(time);
}

export function travel({ days = 0, hours = 0, minutes = 0, seconds = 0 }) {
  setClock(Date.now() + (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000);
}
