/** Stops the clock of every page that this visitor opens. Call it before the first visit. */
export async function stopClock(page, at = Date.now()) {
  await page.clock.install({ time: at - 600_000 });
  await page.clock.pauseAt(at);
}

/** Makes a page poll ten times as often, for a test that waits for a poll. Call it before the first visit. */
export function pollQuickly(page) {
  return page.addInitScript(() => {
    const { setInterval } = window;
    window.setInterval = (work, milliseconds) => setInterval(work, milliseconds / 10);
  });
}

/** Lets React finish what it has begun. It works in messages, which a stopped clock does not hold up. */
function settle(page) {
  return page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    for (let turn = 0; turn < 50; turn += 1) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(turn);
      });
    }
  });
}

export async function pass(page, milliseconds) {
  await settle(page);
  await page.clock.runFor(milliseconds);
  await settle(page);
}

/** An overlay asks for its code when its timer starts. This waits until the code has run. */
export async function whenCodeArrives(page, chunk, action) {
  const arrival = page.waitForResponse(new RegExp(`/assets/${chunk}-.*\\.js`));
  await action();
  // As a string, because the test runner rewrites import().
  await page.evaluate(`import(${JSON.stringify((await arrival).url())}).then(() => undefined)`);
  await settle(page);
}

export const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);
