import { ownLink } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { allFunds } from './queries/funds.ts';
import { ownerOf } from './queries/gifts.ts';
import { standingGifts } from './queries/standing-gifts.ts';
import type { LedgerFilter } from './queries/totals.ts';

/** For the donor's own download, so without the treasurer's notes. */
async function describeGifts(ctx: Context, filter: LedgerFilter): Promise<object[]> {
  const names = new Map((await allFunds(ctx)).map(({ id, name }) => [id, inLanguage(name, ctx.language)]));
  return (await standingGifts(ctx, filter)).map(({ givenOn, method, description, lines }) => ({
    givenOn,
    method,
    description,
    funds: lines.map(({ fundId, cents }) => ({ fund: names.get(fundId), cents })),
  }));
}

const gifts: PersonHandler = {
  ...personRows('gift', {
    scope: 'admin:giving',
    exported: [],
    accountColumn: 'account_id',
    onErase: { keepAs: { en: 'Gift records', es: 'Registros de donativos' } },
  }),
  export: async (ctx, personId) => ({ gifts: await describeGifts(ctx, { personIds: [personId] }) }),
  async erase({ db }, personId) {
    await db.query('UPDATE gift SET guest_name = NULL, guest_email = NULL, account_id = NULL WHERE person_id = $1', [
      personId,
    ]);
  },
};

export const personHandlers = [
  gifts,
  personRows('gift_batch_entry', {
    scope: 'admin:giving',
    exported: [],
    onErase: { keepAs: { en: 'Gifts that are being counted', es: 'Donativos que se están contando' } },
  }),
  personRows('pledge', { scope: 'admin:giving', exported: ['cents', 'starts_on', 'ends_on'] }),
];

/** Gifts made while signed in, when the account had no person or its link was not yet confirmed by the treasurer. */
export async function accountGifts(ctx: Context): Promise<Record<string, unknown>> {
  const ownedBy = { ...(await ownerOf(ctx)), personId: null };
  if (!ownedBy.heldPersonId || (await ownLink(ctx)).held.includes('admin:giving')) {
    return { unattachedGifts: await describeGifts(ctx, { ownedBy }) };
  }
  return {
    gifts: await describeGifts(ctx, { ownedBy, hasPerson: true }),
    unattachedGifts: await describeGifts(ctx, { ownedBy, hasPerson: false }),
  };
}
