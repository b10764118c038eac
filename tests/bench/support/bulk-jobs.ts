import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { answerOf, ask, headersFor, SCREEN } from './api.ts';
import { countsAt } from './church-rows.ts';
import { percentile, timed } from './part.ts';
import { startSite } from './programs.ts';

const ERRORS = 'userErrors { message }';
const LAST_YEAR = new Date().getFullYear() - 1;
const FIRST = ['José', 'Rosa', 'Luis', 'Grace', 'Íñigo', 'Ann', 'María', 'Eli', 'Noah'];
const LAST = ['Ávila', 'Cho', 'Núñez', 'Jones', 'Marín', 'Wu', 'Rey'];

/** A file with a row for each of the church's people. */
function csvOf({ scale }, headings, row) {
  return [headings, ...Array.from({ length: countsAt(scale).people }, (_, n) => row(n).join(','))].join('\n');
}

function newcomers(church) {
  const headings =
    'First Name,Last Name,Email,Mobile,Birthdate,Status,Household ID,Household Name,Street,City,State,Zip';
  return csvOf(church, headings, (n) => {
    const home = Math.floor(n / 3);
    const last = LAST[home % LAST.length];
    const born = `${1 + (n % 12)}/${1 + (n % 28)}/${1940 + (n % 79)}`;
    const person = [FIRST[n % FIRST.length], last, `new${n}@example.org`, `(559) ${3_000_000 + n}`, born, 'Member'];
    return [...person, home + 1, last, `${home} Elm St`, 'Fresno', 'CA', '93701'];
  });
}

function olderGifts(church) {
  const { donors } = countsAt(church.scale);
  return csvOf(church, 'Date,Payment ID,Name,Amount,Fund', (n) => [
    `${1 + (n % 12)}/${1 + (n % 28)}/2015`,
    n,
    `Donor N${n % donors}`,
    5 + (n % 300),
    'Missions',
  ]);
}

/** Meanwhile asks what no cache answers, to see how long a member would have waited. */
export async function throughSite(teardown, church, job) {
  const site = await startSite(teardown, church.settings);
  const look = () => timed(() => ask(site, church.members[0], '{ gallery { id title } }'));
  const waits = [(await look()).ms];
  let isWorking = true;
  const looking = (async () => {
    for (; isWorking; await pause(100)) waits.push((await look()).ms);
  })();
  const { result, ms } = await timed(() => job({ ...church, site })).finally(() => (isWorking = false));
  await looking;
  const { peakMegabytes } = await site.usage();
  await site.stop();
  return { ms, peakMegabytes, note: `${result}; others' p95 ${percentile(waits, 0.95).toFixed(0)} ms` };
}

export async function download({ site, admin }, path) {
  const response = await fetch(site.url + path, { headers: headersFor(admin) });
  assert.equal(response.status, 200);
  let bytes = 0;
  for await (const { length } of response.body) bytes += length;
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

async function until(isDone, look) {
  for (; ; await pause(100)) {
    const seen = await look();
    assert.notEqual(seen.status, 'failed');
    if (isDone(seen)) return seen;
  }
}

async function statementRun({ site, admin }, mutation) {
  await ask(site, admin, `mutation { ${mutation} { ${ERRORS} } }`);
  const latest = async () =>
    (await ask(site, admin, `{ statementRuns(year: ${LAST_YEAR}) { status done filePath } }`))[0];
  return until(({ status }) => status === 'done', latest);
}

async function importPeople(church) {
  const { site, admin } = church;
  const body = new FormData();
  const query = `mutation ($file: Upload!) { peopleImportUpload(file: $file) { peopleImport { id } ${ERRORS} } }`;
  body.set('operations', JSON.stringify({ query, variables: { file: null } }));
  body.set('map', JSON.stringify({ file: ['variables.file'] }));
  body.set('file', new File([newcomers(church)], 'people.csv'));
  const headers = { authorization: `Bearer ${admin}` };
  const { id } = (await answerOf(await fetch(`${site.url}/graphql`, { method: 'POST', headers, body }))).peopleImport;
  await ask(site, admin, `mutation { peopleImportStart(id: "${id}") { ${ERRORS} } }`);
  const look = () => ask(site, admin, `{ peopleImport(id: "${id}") { status counts { added } } }`);
  const { counts } = await until(({ status }) => status !== 'running', look);
  assert.equal(counts.added, countsAt(church.scale).people);
  return `${counts.added} people`;
}

/** Work that a newly started site does, in this order. Each returns the size of what it made. */
export const SITE_JOBS = {
  async 'Giving report'({ site, admin }) {
    return `$${Math.round((await ask(site, admin, SCREEN.GivingReport, { year: LAST_YEAR })).total.cents / 100)}`;
  },
  async 'Gifts export'(church) {
    const { filePath } = await ask(church.site, church.admin, `mutation { giftsExport { filePath ${ERRORS} } }`);
    return download(church, filePath);
  },
  async 'People export, .xlsx'({ site, admin }) {
    const { file } = await ask(site, admin, `mutation { peopleExport(format: xlsx) { file { base64 } ${ERRORS} } }`);
    return `${((file.base64.length * 0.75) / 1e6).toFixed(1)} MB`;
  },
  async 'Statements, list'({ site, admin }) {
    return `${(await ask(site, admin, SCREEN.StatementYear, { year: LAST_YEAR, view: 'all' })).count} donors`;
  },
  async 'Statements, emailed'(church) {
    const { done } = await statementRun(church, `statementsEmail(year: ${LAST_YEAR})`);
    await until((count) => count >= done, church.countEmails);
    return `${done} delivered`;
  },
  async 'Statements, the rest printed'(church) {
    const { done, filePath } = await statementRun(church, `statementsPrint(year: ${LAST_YEAR}, isOnlyDue: true)`);
    return `${done} in ${await download(church, filePath)}`;
  },
  'People import': importPeople,
};

/** The arguments of each command. */
export const COMMAND_JOBS = {
  Backup: (_church, folder) => ['backup', join(folder, 'church.tar')],
  'Gifts import'(church, folder) {
    writeFileSync(join(folder, 'gifts.csv'), olderGifts(church));
    return ['import', 'gifts', join(folder, 'gifts.csv')];
  },
};
