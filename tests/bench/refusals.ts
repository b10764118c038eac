// The CPU of the whole process, threads included, to refuse a file that is past a limit.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { isChosen, isShort, percentile, report, runPart } from './support/part.ts';
import { runCommand, startServer, startSite } from './support/programs.ts';
import { REFUSED_FILES } from './support/refused-files.ts';

const SCOPES = ['portal', 'content', 'people'].flatMap((scope) => ['--scope', `admin:${scope}`]);
const DISCARDING = `require('node:http').createServer((request, response) =>
  request.resume().on('end', () => response.end('{}'))).listen(process.env.PORT, '127.0.0.1')`;

async function send(server, token, operation, file) {
  const body = new FormData();
  const query = `mutation ($file: Upload!) { answer: ${operation}(file: $file) { userErrors { code } } }`;
  body.set('operations', JSON.stringify({ query, variables: { file: null } }));
  body.set('map', JSON.stringify({ file: ['variables.file'] }));
  body.set('file', file);
  const before = await server.usage();
  const headers = { authorization: `Bearer ${token}` };
  const { data } = await (await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })).json();
  // What is cleared away after the answer counts too.
  await pause(100);
  return { code: data?.answer.userErrors[0]?.code, ms: (await server.usage()).cpuMs - before.cpuMs };
}

await runPart(async (teardown) => {
  const settings = { DATA_DIR: scratchFolder(teardown) };
  const { output } = await runCommand(settings, 'token', 'create', '--name', 'bench', ...SCOPES);
  const token = /\S{40,}/.exec(output)[0];
  const [site, bare] = [await startSite(teardown, settings), await startServer(teardown, ['-e', DISCARDING], {})];
  // A new site makes its sample pictures first.
  for (let [last, now] = [-Infinity, 0]; now - last > 20; await pause(1000))
    [last, now] = [now, (await site.usage()).cpuMs];
  for (const { what, operation, code, make } of REFUSED_FILES.filter(({ what }) => isChosen(what))) {
    const file = new File([make()], 'a');
    const tries = [];
    while (tries.length < (isShort ? 1 : 5)) tries.push(await send(site, token, operation, file));
    for (const each of tries) assert.equal(each.code, code, what);
    const median = percentile(
      tries.map(({ ms }) => ms),
      0.5,
    );
    const floor = await send(bare, token, operation, file);
    const notes = `the first ${tries[0].ms.toFixed(0)}; ${floor.ms.toFixed(0)} for Node to discard its ${(file.size / 1e6).toFixed(1)} MB`;
    report(what, `${median.toFixed(0)} ms (${notes})`, 'under 50 ms', median < 50);
  }
});
