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

test.each([true, false])('big-endian UTF-16 is read too (with a byte order mark: %s)', async (addBOM) => {
  const file = iconv.encode('First,Last\nJosé,Muñoz\nAna,Lopez\n', 'utf16be', { addBOM });
  expect((await preview(file)).people).toContainEqual(expect.objectContaining({ lastName: 'Muñoz' }));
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

test.each(['Gonçalves', 'Michèle', 'Inês'])('%s loses no letter in silence to the wrong encoding', async (name) => {
  const file = iconv.encode(`First,Last\nAna,${name}\n`, 'macRoman');
  const { problems } = await preview(file, { reading: { encoding: 'windows1252' } });
  expect(problems[0]).toMatchObject({ row: 2, code: 'CELL_GARBLED' });
});

const NAMES = ['Rosa,Ríos', 'Sofía,Ibáñez', 'MARÍA,MUÑOZ', 'Ángel,Güemes', 'Óscar,Lee', 'JOSÉ,Paz', 'Ann,O’Brien'];

test.each(['windows1252', 'macRoman'])(
  'a name in %s is read right, or stops the import until that is named',
  async (encoding) => {
    const read = ({ people }) => people.map(({ firstName, lastName }) => `${firstName},${lastName}`.toLowerCase());
    let stopped = 0;
    for (const name of NAMES) {
      const file = iconv.encode(`Nombre,Apellido,Correo\r\n${name},p0@example.org`, encoding);
      const guessed = await preview(file);
      if (guessed.canStart) expect(read(guessed)).toEqual([name.toLowerCase()]);
      else expect(guessed.problems).toContainEqual(expect.objectContaining({ row: 2, code: 'CELL_ENCODING_UNSURE' }));
      stopped += Number(!guessed.canStart);
      const named = await preview(file, { reading: { encoding } });
      expect([named.canStart, read(named)]).toEqual([true, [name.toLowerCase()]]);
    }
    expect(stopped).toBeGreaterThan(0);
  },
);

test('a misread heading stops the import, and does not lose its column', async () => {
  const file = iconv.encode('Nombre;Apellido;Teléfono\r\nLuis;Ruiz;559-555-0110', 'macRoman');
  expect(await preview(file)).toMatchObject({
    canStart: false,
    problems: [{ code: 'COLUMN_GUESSED' }, { row: 1, code: 'CELL_ENCODING_UNSURE' }],
  });
});
