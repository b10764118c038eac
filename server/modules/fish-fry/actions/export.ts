import { eventOf } from '#modules/events';
import { loadBalance } from '#modules/orders';
import { STARTS } from '#modules/scheduling';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import {
  exportFile,
  type ExportCell,
  type ExportedFile,
  type FileFormat,
} from '#platform/files/spreadsheet/write-file.ts';
import { sum } from '#platform/money/cents.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { FishFryOrder, nameOf, stageOf, type OrderSource, type Stage } from '../entities/order.ts';
import { cashDue, keptCents } from '../money.ts';
import { fishFryDates } from '../queries/archive.ts';
import { loadFigures, loadPaperTotals } from '../queries/figures.ts';
import { findFishFry } from '../queries/fish-fry.ts';
import { loadLines, WORTH_LISTING } from '../queries/orders.ts';

const ARCHIVE_HEADINGS: Bilingual<string[]> = {
  en: ['Date', 'Name', 'Orders', 'Plates', 'Cash', 'Online', 'Takings'],
  es: ['Fecha', 'Nombre', 'Pedidos', 'Platos', 'Efectivo', 'En línea', 'Recaudado'],
};

const ORDER_HEADINGS: Bilingual<string[]> = {
  en: [
    'Order',
    'Name',
    'Email',
    'Phone',
    'Placed',
    'Status',
    'Pickup',
    'Items',
    'Note',
    'Plates',
    'Price',
    'Cash',
    'Online',
    'Cash due',
  ],
  es: [
    'Pedido',
    'Nombre',
    'Correo',
    'Teléfono',
    'Origen',
    'Estado',
    'Hora',
    'Artículos',
    'Nota',
    'Platos',
    'Precio',
    'Efectivo',
    'En línea',
    'Por cobrar',
  ],
};

const WORDS: Record<OrderSource | Stage | 'pickedUp' | 'paper', Bilingual> = {
  site: { en: 'On the site', es: 'En el sitio' },
  office: { en: 'With the office', es: 'En la oficina' },
  walkUp: { en: 'Walk-up', es: 'En el mostrador' },
  paper: { en: 'On paper', es: 'En papel' },
  held: { en: 'Waiting for payment', es: 'En espera del pago' },
  confirmed: { en: 'Not picked up', es: 'Sin recoger' },
  pickedUp: { en: 'Picked up', es: 'Entregado' },
  cancelled: { en: 'Cancelled', es: 'Cancelado' },
  abandoned: { en: 'Not completed', es: 'No se completó' },
};

const inDollars = (...amounts: number[]): number[] => amounts.map((cents) => cents / 100);

export async function exportArchive(ctx: Context, format: FileFormat): Promise<ExportedFile> {
  const { language } = ctx;
  const dates = await (await fishFryDates(ctx, 'past')).orderBy(STARTS).getMany();
  const rows = dates.map(async (date): Promise<ExportCell[]> => {
    const [{ title }, figures] = await Promise.all([eventOf(ctx, date), loadFigures(ctx, date.id)]);
    const { orders, plates, cashCents, onlineCents, takingsCents } = figures;
    return [
      { day: date.day },
      inLanguage(title, language),
      orders,
      plates,
      ...inDollars(cashCents, onlineCents, takingsCents),
    ];
  });
  const table = { title: 'Fish fry', headings: ARCHIVE_HEADINGS[language], rows: await Promise.all(rows) };
  return exportFile('fish-fry-archive', table, format);
}

async function orderRow(ctx: Context, order: FishFryOrder): Promise<ExportCell[]> {
  const { language } = ctx;
  const [lines, balance] = await Promise.all([loadLines(ctx, order.id), loadBalance(ctx, order)]);
  const isSold = stageOf(order) === 'confirmed';
  return [
    ...[order.number, nameOf(order), order.email, order.phone],
    WORDS[order.source][language],
    WORDS[isSold && order.pickedUpAt ? 'pickedUp' : stageOf(order)][language],
    order.pickupTime,
    lines.map(({ name, quantity }) => `${quantity} × ${inLanguage(name, language)}`).join(', '),
    order.message,
    isSold ? order.plates : 0,
    ...inDollars(order.totalCents, balance.inPersonCents, keptCents(balance), cashDue(order)),
  ];
}

/** Its plates, cash and online columns add up to the fish fry's figures. */
export async function exportOrders(ctx: Context, dateId: string, format: FileFormat): Promise<ExportedFile> {
  const { language } = ctx;
  const { event, date } = found(await findFishFry(ctx, dateId));
  const orders = await ctx.db
    .createQueryBuilder(FishFryOrder, 'sale')
    .where({ dateId })
    .andWhere(WORTH_LISTING)
    .orderBy('sale.number')
    .getMany();
  const rows = await Promise.all(orders.map((order) => orderRow(ctx, order)));
  const paper = await loadPaperTotals(ctx, dateId);
  if (paper) {
    const blanks = Array<null>(4).fill(null);
    const amounts = [paper.cashCents, paper.onlineCents];
    rows.push([...blanks, WORDS.paper[language], ...blanks, paper.plates, ...inDollars(sum(amounts), ...amounts, 0)]);
  }
  await audit(ctx, event.title, { day: date.day, orders: orders.length });
  return exportFile(`fish-fry-${date.day}`, { title: date.day, headings: ORDER_HEADINGS[language], rows }, format);
}
