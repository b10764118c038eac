import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const { preview, run, stored } = transfers(site, await site.as('admin'));

const saved = (encoding) => iconv.encode('First,Last\nJosé,Muñoz\n', encoding);

test.each(['utf8', 'utf16', 'utf32', 'windows1252', 'macRoman'])('%s is guessed, and stated', async (encoding) => {
  expect(await preview(saved(encoding))).toMatchObject({ layout: { encoding }, people: [{ lastName: 'Muñoz' }] });
});

test('a named encoding is what the import stores, and the file is then dropped', async () => {
  await run(iconv.encode('First,Last\nRaúl,Muñoz\n', 'macRoman'), { reading: { encoding: 'macRoman' } });
  expect(await stored()).toContainEqual(expect.objectContaining({ first_name: 'Raúl', last_name: 'Muñoz' }));
  expect(await site.sql(`SELECT text_file FROM people_import WHERE status = 'done'`)).toEqual([{ text_file: null }]);
});

test('the wrong one shows as a problem', async () => {
  const { problems } = await preview(saved('macRoman'), { reading: { encoding: 'windows1252' } });
  expect(problems[0]).toMatchObject({ row: 2, code: 'CELL_GARBLED' });
});
