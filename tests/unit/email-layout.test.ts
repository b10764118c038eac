import { expect, test } from 'vitest';
import { letterHtml } from '../../server/modules/messaging/email-layout.ts';

const church = { name: 'Fe', street: '1 Oak St', city: 'Fresno', state: 'CA', postalCode: '93701' };
const htmlOf = (subject, ...paragraphs) =>
  letterHtml({ subject, paragraphs }, { church, language: 'es', publicUrl: '' });

test('amounts get a column of their own, and their labels stay text', () => {
  const html = htmlOf('Recibo', 'Fecha: hoy\n2 × Taza: <b>azul</b>: $1,019.90\nTotal: -$0.05');
  const rows = [...html.matchAll(/<tr>(<td (?:colspan="2" )?style="padding:[28]px 0.*?)<\/tr>/g)];
  expect(rows.map(([, cells]) => [...cells.matchAll(/>([^<]+)<\/td>/g)].map(([, text]) => text))).toEqual([
    ['Fecha: hoy'],
    ['2 × Taza: &lt;b&gt;azul&lt;/b&gt;', '$1,019.90'],
    ['Total', '-$0.05'],
  ]);
});

test('a time and an order number are not broken across lines', () => {
  const html = htmlOf('Su pedido n.º 4', 'A las 7:00 p.m., or at 9:30 AM');
  expect(html).toContain('n.º&nbsp;4</h1>');
  expect(html).toContain('A las 7:00&nbsp;p.m., or at 9:30&nbsp;AM');
});
