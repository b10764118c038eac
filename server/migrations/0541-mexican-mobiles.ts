// A text from a Mexican mobile may come from +521…, which was stored as it came. Typed, the same number is +52….
const isOld = (column: string): string => `${column} ~ '^\\+521\\d{10}$'`;
const present = (column: string): string => `'+52' || right(${column}, 10)`;

const COLUMNS = [
  ['person', 'phone'],
  ['consent', 'address'],
  ['inbox_item', 'phone'],
  ['signup', 'phone'],
  ['sales_order', 'phone'],
  ['message', 'recipient'],
] as const;

export const statements: string[] = [
  ...COLUMNS.map(([table, column]) => `UPDATE ${table} SET ${column} = ${present(column)} WHERE ${isOld(column)}`),
  `INSERT INTO text_stop (phone, created_at) SELECT ${present('phone')}, created_at FROM text_stop
   WHERE ${isOld('phone')} ON CONFLICT DO NOTHING`,
  `DELETE FROM text_stop WHERE ${isOld('phone')}`,
];
