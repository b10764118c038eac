// A whole site on loopback, with stand-ins for every vendor, deleted when it stops.
import { randomBytes } from 'node:crypto';
import { readConfig } from '#platform/config.ts';
import { systemContext } from '#platform/context.ts';
import { freePort } from '#platform/http/free-port.ts';
import { Teardown } from '#platform/teardown.ts';
import { exitWithExplanation } from '#server/app/explain-failure.ts';
import { serve } from '#server/app/serve.ts';
import { SAMPLE_ROLES, sampleEmail } from './demo/accounts.ts';
import { outboxApp } from './demo/outbox-page.ts';
import { addDemoSamples } from './demo/samples.ts';
import { scratchFolder } from './scratch-cluster.ts';
import { startStandIns } from './stand-ins/index.ts';
import { serveOnLoopback } from './stand-ins/loopback.ts';

async function runDemo(teardown: Teardown): Promise<void> {
  const standIns = await startStandIns(teardown);
  // The real site's settings are never read, so the demo cannot reach its database or its providers.
  const config = readConfig({
    ...standIns.settings,
    PORT: process.env.PORT ?? String(await freePort(3000)),
    POSTGRES_BIN: process.env.POSTGRES_BIN,
    BIBLE_PACKAGES: process.env.BIBLE_PACKAGES,
    EBIBLE_URL: process.env.EBIBLE_URL,
    DATA_DIR: scratchFolder(teardown),
    LOG_LEVEL: 'warn',
  });
  const services = await serve(config, teardown, { print: () => undefined });
  standIns.stripe.connect(config.publicUrl);
  const password = `demo-${randomBytes(5).toString('hex')}`;
  await addDemoSamples(systemContext(services, 'demo'), password);

  const outbox = outboxApp(standIns, config.publicUrl, password);
  console.log(`
The demo is running at ${config.publicUrl}
Emails and texts arrive at ${await serveOnLoopback(outbox, teardown)}

Accounts, all with the password ${password}
${SAMPLE_ROLES.map((role) => `  ${sampleEmail(role)}`).join('\n')}

Ctrl-C stops it and deletes everything.`);
}

const teardown = new Teardown();
teardown.runOnSignal();
await runDemo(teardown).catch((error: unknown) => exitWithExplanation(error, teardown));
