import type { Router } from 'express';
import { churchToday } from '#modules/church';
import { canChange } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { contextOf, sendStream } from '#platform/http/responses.ts';
import type { Language } from '#platform/text/locale.ts';
import { writeGifts } from './queries/export-gifts.ts';
import type { LedgerFilter } from './queries/totals.ts';

const PURPOSE = 'gifts-export';
const LIFETIME_MS = 5 * 60_000;
/** A download holds a database connection, so one that has stalled is ended. */
const STALLED_MS = 60_000;

interface Order {
  filter: LedgerFilter;
  language: Language;
  fileName: string;
  holder: string;
  until: number;
}

const holderOf = ({ actor }: Context): string => actor.accountId ?? actor.name;

/** The export's filter is encrypted into its URL, so nothing is stored and no log shows a donor's name. */
export async function orderExport(ctx: Context, filter: LedgerFilter): Promise<{ fileName: string; filePath: string }> {
  const { language, keyring, now } = ctx;
  const fileName = `${{ en: 'gifts', es: 'donativos' }[language]}-${await churchToday(ctx)}.csv`;
  const order: Order = { filter, language, fileName, holder: holderOf(ctx), until: now.getTime() + LIFETIME_MS };
  await audit(ctx, fileName);
  return { fileName, filePath: `/gift-exports/${keyring.seal(PURPOSE, JSON.stringify(order))}.csv` };
}

/** Decrypts the filter only for the caller who requested the export, whom the audit log names. */
function ownOrder(ctx: Context, sealed: string): Order | undefined {
  try {
    const order = JSON.parse(ctx.keyring.unseal(PURPOSE, sealed)) as Order;
    return order.holder === holderOf(ctx) && ctx.now.getTime() < order.until ? order : undefined;
  } catch {
    return undefined;
  }
}

/** Outside GraphQL so that a ledger of any size streams. It needs the bearer token as well as the URL. */
export function giftsExportRoute(router: Router): void {
  router.get('/gift-exports/:order.csv', async ({ params }, response) => {
    const ctx = contextOf(response);
    response.set('Cache-Control', 'private, no-store');
    if (!canChange(ctx.actor, 'admin:giving')) return void response.sendStatus(ctx.actor.kind === 'guest' ? 401 : 403);
    const order = ownOrder(ctx, params.order);
    if (!order) return void response.sendStatus(404);
    response.attachment(order.fileName).setTimeout(STALLED_MS);
    await writeGifts({ ...ctx, language: order.language }, order.filter, (csv) => sendStream(response, csv));
  });
}
