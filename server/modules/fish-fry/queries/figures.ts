import { Any } from 'typeorm';
import { onlineTakings } from '#modules/orders';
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

/** Takings are the money that the church holds, so a cancelled order counts until its money has gone back. */
export const loadFigures = defineLoader(async ({ db }, ids): Promise<Figures[]> => {
  const rows = await db.query<(Record<keyof Figures, string | null> & { id: string })[]>(
    `SELECT id, sum(orders) AS orders, sum(plates) AS plates, sum(cash) AS "cashCents", sum(online) AS "onlineCents",
       sum(cash + online) AS "takingsCents", sum(due) AS "cashDueCents", sum(owed) AS "toReturnCents"
     FROM (
       SELECT date_id AS id, is_sold::int AS orders, is_sold::int * plates AS plates, tendered_cents AS cash, online,
         (is_sold AND NOT pays_online)::int * (total_cents - tendered_cents) AS due,
         (status IN ('cancelled', 'abandoned'))::int * (tendered_cents + online) AS owed
       FROM sales_order sale,
         LATERAL (SELECT status IN ('open', 'completed') AS is_sold, ${onlineTakings('sale')} AS online) AS sold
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
