import { Any } from 'typeorm';
import { defineLoader, loaderById } from '#platform/database/loaders.ts';
import { FishFryPhoto, PaperTotals } from '../entities/record.ts';

export interface Figures {
  orders: number;
  plates: number;
  cashCents: number;
  onlineCents: number;
  takingsCents: number;
  cashDueCents: number;
  toReturnCents: number;
}

export const loadPaperTotals = loaderById(PaperTotals);

const KEPT =
  "CASE payment.status WHEN 'paid' THEN payment.cents - payment.refunded_cents - payment.disputed_cents ELSE 0 END";
const CASH = 'CASE WHEN cash_paid_at IS NULL THEN 0 ELSE total_cents END';

/** Takings are the money that the church holds, so a cancelled order counts until its money has gone back. */
export const loadFigures = defineLoader(async ({ db }, ids): Promise<Figures[]> => {
  const rows = await db.query<(Record<keyof Figures, string | null> & { id: string })[]>(
    `SELECT id, sum(orders) AS orders, sum(plates) AS plates, sum(cash) AS "cashCents", sum(online) AS "onlineCents",
       sum(cash + online) AS "takingsCents", sum(due) AS "cashDueCents", sum(owed) AS "toReturnCents"
     FROM (
       SELECT date_id AS id, is_sold::int AS orders, is_sold::int * plates AS plates, ${CASH} AS cash, ${KEPT} AS online,
         (is_sold AND payment_id IS NULL AND cash_paid_at IS NULL)::int * total_cents AS due,
         (sale.status IN ('cancelled', 'abandoned'))::int * (${CASH} + ${KEPT}) AS owed
       FROM fish_fry_order sale LEFT JOIN payment ON payment.id = payment_id,
         LATERAL (SELECT sale.status = 'confirmed' AS is_sold) AS sold
       UNION ALL SELECT id, orders, plates, cash_cents, online_cents, 0, 0 FROM fish_fry_paper_totals
     ) AS parts WHERE id = ANY($1) GROUP BY id`,
    [ids],
  );
  return ids.map((id) => {
    const row = rows.find((each) => each.id === id);
    const figure = (name: keyof Figures): number => Number(row?.[name] ?? 0);
    return {
      orders: figure('orders'),
      plates: figure('plates'),
      cashCents: figure('cashCents'),
      onlineCents: figure('onlineCents'),
      takingsCents: figure('takingsCents'),
      cashDueCents: figure('cashDueCents'),
      toReturnCents: figure('toReturnCents'),
    };
  });
});

export const loadPhotos = defineLoader(async ({ db }, ids) => {
  const photos = await db.find(FishFryPhoto, { where: { dateId: Any(ids) }, order: { createdAt: 'ASC', id: 'ASC' } });
  return ids.map((id) => photos.filter(({ dateId }) => dateId === id));
});
