import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { box } from '../../support/heavy-files.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { token } = await site.as('admin');

const MB = 1024 * 1024;
const END = '\r\n--b--\r\n';
const part = (name) => `--b\r\nContent-Disposition: form-data; name=${name}\r\n\r\n`;

/** Sends the form as far as `start`. With a `size`, its length is declared. */
function begin(operation, start, size?) {
  const query = `mutation ($file: Upload!) { answer: ${operation}(file: $file) { userErrors { code } } }`;
  const head = `${part('operations')}${JSON.stringify({ query })}\r\n${part('map')}{"0":["variables.file"]}\r\n${part('0; filename=a')}`;
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'multipart/form-data; boundary=b',
    ...(size && { 'content-length': head.length + size + END.length }),
  };
  const sending = request(`${site.url}/graphql`, { method: 'POST', headers }).on('error', () => undefined);
  onTestFinished(() => void sending.destroy());
  sending.write(head);
  sending.write(start);
  const code = once(sending, 'response').then(async ([answer]) => (await json(answer)).data.answer.userErrors[0]?.code);
  return { sending, code };
}

const longTables = Buffer.concat([box('ftyp', 'M4A '), box('moov', box('stsz', Buffer.alloc(17 * MB)))]);

test.each(
  [
    ['documentUpload', 'FILE_TOO_LARGE', 'a', 25 * MB + 1],
    ['audioUpload', 'FILE_TOO_LARGE', 'a', 300 * MB + 1],
    ['bibleUpload', 'FILE_TOO_LARGE', Buffer.alloc(21 * MB), undefined],
    ['audioUpload', 'FILE_TOO_HEAVY', longTables.subarray(0, MB), longTables.length],
    ['giftImportUpload', 'SHEET_TOO_MANY_COLUMNS', `Date,Amount\n${','.repeat(MB)}`, 18 * MB],
  ].map(([operation, code, start, size]) => ({ operation, code, start, size })),
)('$operation answers $code before the file has all been sent', async ({ operation, code, start, size }) => {
  expect(await begin(operation, start, size).code).toBe(code);
});

test('a file of just the largest size is taken', async () => {
  const { sending, code } = begin('documentUpload', `${'%PDF-'.padEnd(25 * MB - 5)}%%EOF`, 25 * MB);
  sending.end(END);
  expect(await code).toBeUndefined();
});
