import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { Caller, mutation } from '../../support/caller.ts';
import { openLedger } from '../../support/ledger.ts';
import { picture } from '../../support/pictures.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { addStream } from '../../support/sermons.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const cwd = scratchFolder(teardown);
const admin = await site.as('admin');

for (const name of ['Ana Vega', 'Grace Kim', 'Rosa Muñoz']) {
  const [firstName, lastName] = name.split(' ');
  await admin.mutate(mutation('personCreate', { input: 'PersonInput!' }), { input: { firstName, lastName } });
}
const ledger = await openLedger(site);
await ledger.count([{ cents: 2550 }, { cents: 12_000, method: 'check' }], '2026-06-07');
await ledger.count([{ cents: 700 }], '2026-07-05');
writeFileSync(join(cwd, 'picnic.jpg'), Buffer.from(await (await picture('picnic.jpeg')).arrayBuffer()));

/** The page's blocks alternate: an example, then its answer. */
const blocks = [...readFileSync('docs/api.md', 'utf8').matchAll(/^```(\w*)\n([^]*?)^```$/gm)];
const examples = blocks.flatMap(([, language, code], index) => {
  if (index % 2) return [];
  const [, answerLanguage, answer] = blocks[index + 1];
  return { language, code: code.replaceAll('http://127.0.0.1:3000', site.url), answerLanguage, answer };
});

const tokenFile = join(cwd, 'token');
let TOKEN = '';

const start = (command) => launch(teardown, command, { cwd, env: { ...site.environment, TOKEN, NO_PROXY: '*' } });

async function outputOf(command) {
  const { status, stdout, stderr } = await start(command).finished;
  expect(status, stderr).toBe(0);
  return stdout;
}

/** A subscription never ends, so it is stopped after the event that the page describes. */
async function firstEventOf(script) {
  const listener = start(['bash', '-c', script]);
  await listener.printed(/^:/);
  const stream = await addStream(admin);
  await admin.mutate(mutation('liveStreamStart', { id: 'ID!' }), stream);
  const event = await listener.printed(/event: next\n.*"live".*\n/);
  await listener.stop();
  return event;
}

const RUNNERS = {
  async sh(script) {
    if (script.includes('/graphql/stream')) return firstEventOf(script);
    const command = `first-faith() { ${BUILT_COMMAND.map((part) => `'${part}'`).join(' ')} "$@"; }`;
    const output = await outputOf(['bash', '-ec', `${command}\n${script}\nprintf %s "$TOKEN" > token`]);
    TOKEN = readFileSync(tokenFile, 'utf8');
    return output;
  },
  js: (script) => outputOf([process.execPath, '--input-type=module', '-e', script]),
  graphql: async (query) => JSON.stringify(await new Caller(site.url, TOKEN).request(query)),
};

test('each example in docs/api.md gives the answer shown under it', async () => {
  expect(examples.length).toBeGreaterThan(5);
  for (const { language, code, answerLanguage, answer } of examples) {
    const read = answerLanguage === 'json' ? JSON.parse : String;
    expect(read(await RUNNERS[language](code)), code).toEqual(read(answer));
  }
});
