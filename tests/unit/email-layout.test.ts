import { expect, test } from 'vitest';
import { emailHtml } from '#server/modules/messaging/email-layout.ts';

const church = { name: 'Fe', street: '1 Oak St', city: 'Fresno', state: 'CA', postalCode: '93701' };
const htmlOf = (subject, ...paragraphs) =>
  emailHtml({ subject, paragraphs }, { church, language: 'es', publicUrl: '' });

/** The words in each cell of each row of a panel. */
const rowsOf = (html) =>
  [...html.matchAll(/<tr>(<td (?:colspan="2" )?style="padding:[48]px 0.*?)<\/tr>/g)].map(([, cells]) =>
    [...cells.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map(([, cell]) => cell.replace(/<[^>]*>/g, '').trim()),
  );

test('amounts get a column of their own, and their labels stay text', () => {
  expect(rowsOf(htmlOf('Recibo', 'Fe <i>\nFecha: hoy\n2 × Taza: <b>azul</b>: $1,019.90\nTotal: -$0.05'))).toEqual([
    ['Fe &lt;i&gt;'],
    ['Fecha: hoy'],
    ['2 × Taza: &lt;b&gt;azul&lt;/b&gt;', '$1,019.90'],
    ['Total', '-$0.05'],
  ]);
});

test('facts that follow each other share a panel, and a lone one is a sentence', () => {
  const html = htmlOf('Romanos', 'Aviso: lluvia', 'Venga.', 'Cuándo: 7:00 p.m.', 'Dónde: <b>aquí</b>');
  expect(rowsOf(html)).toEqual([['Cuándo: 7:00&nbsp;p.m.'], ['Dónde: &lt;b&gt;aquí&lt;/b&gt;']]);
  expect(html).toContain('>Aviso: lluvia</p>');
});

test('a time and an order number are not broken across lines', () => {
  const html = htmlOf('Su pedido n.º 4', 'A las 7:00 p.m., or at 9:30 AM');
  expect(html).toContain('n.º&nbsp;4</h1>');
  expect(html).toContain('A las 7:00&nbsp;p.m., or at 9:30&nbsp;AM');
});
