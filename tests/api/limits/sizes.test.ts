import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { archiveOf, entryOf } from '#server/modules/backups/archive.ts';
import { fillNotebook, swordFiles } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { blankPng, box, startUpload } from '../../support/heavy-files.ts';
import { HEAP_FLAG, startCappedSite, STATED_LIMITS } from '../../support/limits.ts';
import { Authenticator, PASSKEY_BEGIN } from '../../support/passkeys.ts';
import { picture } from '../../support/pictures.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import * as api from '../../support/sign-in.ts';
import { rawWorkbook, workbook } from '../../support/spreadsheets.ts';

const { teardown, site, capped, guest, as, isAnswering, peakMegabytes } = await startCappedSite();
const admin = await as('admin');

const SIZES = STATED_LIMITS.filter(({ minutes }) => !minutes);
const MEGABYTE = Buffer.alloc(1024 * 1024, 'a');
const LIVE = { query: 'subscription { liveChanged { phase } }' };
const HEADERS = { 'content-type': 'application/json', 'accept-language': 'es' };

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
const asRefusal = ({ message, extensions }, status?) => ({ message, code: extensions.code, status });
const refusalOf = async (query, variables?) => asRefusal((await guest().request(query, variables)).errors[0]);

async function post(path, body, accept = 'application/json') {
  const response = await fetch(capped.url + path, { method: 'POST', headers: { ...HEADERS, accept }, body });
  return asRefusal(JSON.parse(/\{.*\}/.exec(await response.text())[0]).errors[0], response.status);
}

const upload = (name, content) =>
  admin.problem(mutation(name, { file: 'Upload!' }), { file: new File([content], 'a') });
const oversized = (name) => (megabytes) =>
  upload(name, new Blob([...Array(megabytes).fill(new Blob([MEGABYTE])), 'a']));
const importing = (content) => upload('peopleImportUpload', content);
const swollen = (megabytes) => Buffer.alloc(megabytes * MEGABYTE.length + 1);

/** An event's dates each lead back to the event, so a query can go as deep as it likes. */
const circling = (rounds, innermost) =>
  `{ nextEvents { ${'event { comingDates(limit: 100) { '.repeat(rounds)} ${innermost} ${'} }'.repeat(rounds)} } }`;

async function tooManyPixels(millions) {
  const png = Buffer.from(await (await picture('a.png')).arrayBuffer());
  png.writeUInt32BE(10_000, 16);
  png.writeUInt32BE(millions * 100 + 1, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return upload('imageUpload', png);
}

/** None of the uploads ever ends, so the only answer is the refusal. */
const tooManyUploads = (role) => async (most) => {
  const caller = await as(role);
  const uploads = times(most + 1, () => startUpload(caller));
  const refused = await Promise.race(uploads.map(({ answer }) => answer));
  const { errors } = JSON.parse(await buffer(refused));
  for (const { drop } of uploads) drop();
  return asRefusal(errors[0], refused.statusCode);
};

/** Its price cannot tell how long the notes are. */
async function tooLargeAnswer() {
  const member = await as('member');
  await fillNotebook(site, member.account.id, 100);
  const values = times(6, (n) => `a${n}: value`);
  return asRefusal((await member.request(`{ viewer { studyEntries(first: 100) { nodes { ${values} } } } }`)).errors[0]);
}

async function tooManyPasskeys(most) {
  const member = await as('member');
  const origin = await member.query('{ passkeyOrigin }');
  for (let count = 0; count < most; count += 1) await new Authenticator(origin).add(member);
  return member.problem(PASSKEY_BEGIN);
}

/** Those that wait for the budget are left to it. */
async function overBudget() {
  const member = await as('member');
  const ask = () => member.request('{ viewer { a: studyEntriesText b: studyEntriesText } }');
  return Promise.any(times(300, async () => asRefusal((await ask()).errors[0])));
}

const doubling = (count) => times(count, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`).join(' ');

async function restoreWithHeader(megabytes) {
  const DATA_DIR = scratchFolder(teardown);
  const path = join(DATA_DIR, 'backup.tar');
  writeFileSync(path, await buffer(archiveOf([entryOf('backup.json', swollen(megabytes))])));
  const [node, script] = BUILT_COMMAND;
  const { status, stderr } = await launch(teardown, [node, HEAP_FLAG, script, 'restore', path], { env: { DATA_DIR } })
    .finished;
  return { code: status === 1 && '`restore` stops', message: stderr };
}

let opened = 0;

/** Each asks in its own words, so that nothing can be shared between them. */
const openStream = (ip) =>
  new Promise((resolve, reject) => {
    const headers = { ...HEADERS, accept: 'text/event-stream', 'x-forwarded-for': ip };
    request(`${capped.url}/graphql/stream`, { method: 'POST', headers, agent: false }, resolve)
      .on('error', reject)
      .end(JSON.stringify({ query: `subscription s${(opened += 1)} { liveChanged { ${'phase '.repeat(40)} } }` }));
  });

/** Both rows share one filling of the process, which is the slow part. */
let filling;
async function fillWithStreams() {
  const [fromOne, inAll] = SIZES.filter(({ what }) => what.startsWith('Streams')).map(({ figure }) => figure);
  const streams = [];
  onTestFinished(() => streams.forEach((stream) => stream.destroy()));
  async function fillTo(count, ipOf, ipOfNext) {
    while (streams.length < count) {
      const ip = ipOf(streams.length);
      streams.push(...(await Promise.all(times(Math.min(100, count - streams.length), () => openStream(ip)))));
    }
    expect(streams.filter(({ statusCode }) => statusCode !== 200)).toHaveLength(0);
    const next = await openStream(ipOfNext);
    expect(next.statusCode).not.toBe(200);
    return asRefusal(JSON.parse(await buffer(next)).errors[0], next.statusCode);
  }
  const forNetwork = await fillTo(fromOne, () => '203.0.113.1', '203.0.113.1');
  const forProcess = await fillTo(inAll, (open) => `198.51.100.${Math.floor(open / 100)}`, '203.0.113.2');
  expect(await isAnswering()).toBe(true);
  return { forNetwork, forProcess };
}

async function guessAtCode(guesses) {
  async function rightAfter(wrong) {
    const [device, { email }] = [guest(), await site.addAccount('member')];
    const { requestId } = await device.mutate(api.CODE_SEND, { input: { email } });
    for (let guess = 0; guess < wrong; guess += 1) await device.problem(api.CODE_SIGN_IN, { requestId, code: 'no' });
    return (await device.query(api.CODE_SIGN_IN, { requestId, code: (await site.emailTo(email)).code })).userErrors[0];
  }
  expect(await rightAfter(guesses - 1)).toBeUndefined();
  return rightAfter(guesses);
}

/** For each row, how to go past its figure, and the words of the refusal, where # stands for that figure. */
const PROBES = {
  'JSON body': [(kilobytes) => post('/graphql', ' '.repeat(kilobytes * 1024 + 1)), 'El límite es de # KB'],
  'JSON body of a subscription': [(kilobytes) => post('/graphql/stream', ' '.repeat(kilobytes * 1024 + 1)), 'de # KB'],
  'Characters in a query': [(most) => refusalOf('{ __typename }'.padEnd(most + 1)), 'de # caracteres'],
  'Tokens in a query': [(tokens) => refusalOf(`{ ${'__typename '.repeat(tokens)} }`), 'El límite es de # tokens'],
  'Fields and fragments in a query, written out': [
    () => refusalOf(`{ ...f0 } ${doubling(10)} fragment f10 on Query { __typename }`),
    'de # campos',
  ],
  'Depth of a query': [(depth) => refusalOf(circling(depth / 2, 'id')), 'El límite es de # niveles'],
  'Aliases in a query': [
    (most) => refusalOf(`{ ${times(most + 1, (n) => `a${n}: church { name }`)} }`),
    'alias. El límite es de #.',
  ],
  'Characters in an alias': [(most) => refusalOf(`{ ${'a'.repeat(most + 1)}: __typename }`), 'de # caracteres'],
  'Cost of a query, as priced': [() => refusalOf(circling(2, 'id')), 'un costo de #.'],
  'Cost of a query, as it runs': [tooLargeAnswer, 'un costo de #.'],
  'Cost for one caller, in each process': [overBudget, 'un costo de # por minuto'],
  'Rows in a page': [(rows) => refusalOf(`{ sermons(first: ${rows + 1}) { totalCount } }`), 'del 1 al #.'],
  'Characters in any text': [(most) => guest().problem(api.LINK_SIGN_IN, { token: 'a'.repeat(most + 1) }), 'de # car'],
  'Entries in any list that is sent': [
    (most) =>
      refusalOf('query ($pages: [String!]!) { pageTexts(pages: $pages) { key } }', { pages: times(most + 1, String) }),
    'máximo de # elementos',
  ],
  Picture: [oversized('imageUpload'), ' # MB'],
  'Pixels in a picture': [tooManyPixels, ' # megapíxeles'],
  'Memory to decode a picture': [
    () => upload('imageUpload', blankPng(9000, 9000, { isInterlaced: true })),
    ' # MB de memoria',
  ],
  Document: [oversized('documentUpload'), ' # MB'],
  Film: [oversized('filmUpload'), ' # MB'],
  Recording: [oversized('audioUpload'), ' # MB'],
  'Tables and tags in an M4A recording': [
    (size) =>
      upload(
        'audioUpload',
        Buffer.concat([box('ftyp', 'M4A ', Buffer.alloc(4)), box('moov', box('trak', box('stsz', swollen(size))))]),
      ),
    'más tiempo o memoria',
  ],
  Spreadsheet: [oversized('peopleImportUpload'), ' # MB'],
  'Workbook, unpacked': [
    (size) => importing(zipSync({ 'xl/worksheets/sheet1.xml': swollen(size) }, { level: 1 })),
    ' # MB',
  ],
  'Sheets in a workbook': [(sheets) => importing(rawWorkbook(Array(sheets + 1).fill(''))), ' # hojas'],
  'Rows in a spreadsheet': [(rows) => importing(`Name\n${'Ana\n'.repeat(rows + 1)}`), ' # filas'],
  'Columns in a spreadsheet': [(columns) => importing(`Name${',x'.repeat(columns)}`), ' # columnas'],
  'Cells in a spreadsheet': [(cells) => importing(`${','.repeat(199)}x\n`.repeat(cells / 200 + 1)), ' # celdas'],
  'Characters in a spreadsheet': [
    (most) => importing(rawWorkbook([''], { texts: `<si><t>${'a'.repeat(1000)}</t></si>`.repeat(most / 1000 + 1) })),
    ' # caracteres',
  ],
  "Characters in a spreadsheet's row": [
    (most) => importing(`Name\n${'a'.repeat(most + 10)}`),
    '2 tiene más de # caracteres',
  ],
  'Bible module': [oversized('bibleUpload'), ' # MB'],
  'Bible module, unpacked': [
    (size) => {
      const files = { ...swordFiles('mine', { 'Gen.1': ['A'] }), 'modules/texts/ztext/mine/ot.bzz': swollen(size) };
      return upload('bibleUpload', zipSync(files, { level: 1 }));
    },
    ' # MB',
  ],
  'Uploads at once from a member, in each process': [tooManyUploads('member'), 'enviando # archivos'],
  'Uploads at once from staff or a token, in each process': [tooManyUploads('editor'), 'enviando # archivos'],
  "A backup's header; the rest is streamed, at any size": [restoreWithHeader, 'backup.json is larger than # MB'],
  'Subscriptions on one stream': [
    (most) =>
      post(
        '/graphql/stream',
        JSON.stringify({ ...LIVE, extensions: { alongside: Array(most).fill(LIVE) } }),
        'text/event-stream',
      ),
    'hasta # suscripciones',
  ],
  'Cost of a subscription, for each event': [
    (most) =>
      post(
        '/graphql/stream',
        JSON.stringify({ ...LIVE, variables: { many: Array(most).fill(0) } }),
        'text/event-stream',
      ),
    'un costo de #.',
  ],
  'Streams from one network, in each process': [
    async () => (await (filling ??= fillWithStreams())).forNetwork,
    'intentarlo',
  ],
  'Streams in each process': [async () => (await (filling ??= fillWithStreams())).forProcess, 'intentarlo'],
  'Wrong guesses at one code': [guessAtCode, 'pida uno nuevo'],
  'Passkeys of one account': [tooManyPasskeys, 'Ya tiene # llaves'],
};

test('each size in the table is tried', () => {
  expect(SIZES.map(({ what }) => what)).toEqual(Object.keys(PROBES));
});

test.each(SIZES)('$what: $figure', async ({ what, figure, code, status }) => {
  const [goPast, words] = PROBES[what];
  const message = expect.stringContaining(words.replace('#', figure));
  expect(await goPast(figure)).toMatchObject({ code, message, ...(status && { status }) });
  expect(await isAnswering()).toBe(true);
});

test.each([
  ['double', (n) => `...f${n + 1} ...f${n + 1}`],
  ['go round in a circle', (n) => `...f${(n + 1) % 60}`],
])('fragments that %s are refused', async (_, spreads) => {
  const fragments = times(60, (n) => `fragment f${n} on Query { ${spreads(n)} }`).join(' ');
  const { code } = await refusalOf(`{ ...f0 } ${fragments} fragment f60 on Query { a: church { name } }`);
  expect(code).toBe('GRAPHQL_VALIDATION_FAILED');
});

test('mistaken queries, each in other words, do not fill the memory', async () => {
  for (let sent = 0; sent < 4000; sent += 50)
    await Promise.all(times(50, (n) => refusalOf(`query q${sent + n} { nothing }`)));
  expect(await isAnswering()).toBe(true);
});

test('a small workbook that would fill the memory is refused', async () => {
  const parts = unzipSync(await workbook([['Name'], ['Ana']]));
  const rows = times(3000, (n) => `<row r='${n + 1}'><c r='XFD${n + 1}'><v>1</v></c></row>`).join('');
  parts['xl/worksheets/sheet1.xml'] = Buffer.from(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  expect((await importing(zipSync(parts))).code).toBe('SHEET_TOO_MANY_COLUMNS');
});

test('through it all, the process held less than 800 MB', async () => {
  expect(await peakMegabytes()).toBeLessThan(800);
});
