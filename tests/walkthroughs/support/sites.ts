import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '#platform/http/free-port.ts';
import { outboxApp } from '#scripts/demo/outbox-page.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { startStandIns } from '#scripts/stand-ins/index.ts';
import { serveOnLoopback } from '#scripts/stand-ins/loopback.ts';
import { setClock } from '../../support/clock.ts';
import { launch } from '../../support/process.ts';
import { PASSWORD } from '../../support/site.ts';
import { Mailbox } from './mailbox.ts';

/** Runs an npm script as its user would, but for the clock, which can be moved on. The Bible is Debian's. */
async function runScript(teardown, script, { cwd, settings }) {
  const [PORT, CLOCK_SHIFT_FILE] = [String(await freePort()), join(scratchFolder(teardown), 'shift')];
  const url = `http://127.0.0.1:${PORT}`;
  writeFileSync(CLOCK_SHIFT_FILE, '0');
  const env = {
    ...settings,
    PORT,
    BIBLE_PACKAGES: 'auto',
    CLOCK_SHIFT_FILE,
    NODE_OPTIONS: `--import ${new URL('./shifted-clock.mjs', import.meta.url)}`,
    npm_config_prefer_offline: 'true',
  };
  const site = { url, ...launch(teardown, ['npm', 'run', script], { cwd, env }) };
  site.moveClockTo = async (time) => {
    writeFileSync(CLOCK_SHIFT_FILE, String(time - Date.now()));
    // For the stand-ins, whose webhooks are signed with the time.
    setClock(time);
    site.movedTo = time;
    await new Promise((resolve) => setTimeout(resolve, 500));
  };
  return site;
}

export async function startDemo(teardown) {
  const site = await runScript(teardown, 'demo', {});
  const password = await site.printed(/(?<=password )\S+(?=\n)/);
  return Object.assign(site, { password, mailbox: new Mailbox(await site.printed(/(?<=arrive at )\S+/)) });
}

/** `npm start` with no data yet, and stand-ins for its providers. */
export async function startFresh(teardown, clone) {
  teardown.add(() => rmSync(join(clone, 'data'), { recursive: true, force: true }));
  const standIns = await startStandIns(teardown);
  const site = await runScript(teardown, 'start', { cwd: clone, settings: standIns.settings });
  const setupLink = await site.printed(/http\S+\/admin\/setup#\S+/);
  standIns.stripe.connect(site.url);
  const mailbox = new Mailbox(await serveOnLoopback(outboxApp(standIns, site.url, PASSWORD), teardown));
  return Object.assign(site, { password: PASSWORD, setupLink, mailbox });
}
