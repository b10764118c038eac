import { In } from 'typeorm';
import { linkIsVouched, Person, searchWords, vouchedContacts, type HistoryScope } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { Account } from '../entities/account.ts';

export function holdersOfAddress({ db }: Context, { email, phone }: Account): Promise<Person[]> {
  return db
    .createQueryBuilder(Person, 'person')
    .where('person.email = :email OR person.phone = :phone', { email, phone })
    .orderBy('person.created_at')
    .getMany();
}

export const loadLinkedAccounts = defineLoader(async ({ db }, ids) => {
  const accounts = await db.find(Account, { where: { personId: In(ids) }, order: { createdAt: 'ASC' } });
  return ids.map((id) => accounts.filter(({ personId }) => personId === id));
});

/** An invitation that nobody has accepted has proved no address, so it is left out. */
export function listUnlinkedAccounts(
  { db }: Context,
  args: SearchRequest & { withCandidates: boolean; candidateId?: string | null },
): Promise<Page<Account>> {
  const query = db
    .createQueryBuilder(Account, 'account')
    .where('account.person_id IS NULL AND account.last_sign_in_at IS NOT NULL AND NOT account.is_disabled');
  if (args.withCandidates || args.candidateId) {
    const only = args.candidateId ? 'AND person.id = :candidateId' : '';
    query.andWhere(
      `EXISTS (SELECT FROM person WHERE (person.email = account.email OR person.phone = account.phone)
        AND person.deleted_at IS NULL ${only})`,
      { candidateId: args.candidateId },
    );
  }
  matchingWords(query, ['account.full_name', 'account.email', 'account.phone'], searchWords(args.search));
  return paginate(query, args, { by: 'account.created_at', descending: true });
}

/** The accounts of these people that may be sent data under `scope`. */
export function vouchedAccounts(
  { db }: Context,
  personIds: readonly string[],
  scope: HistoryScope,
): Promise<Account[]> {
  return db
    .createQueryBuilder(Account, 'account')
    .where(`account.person_id = ANY(:personIds) AND NOT account.is_disabled`, { personIds })
    .andWhere(linkIsVouched('account', scope))
    .orderBy('account.created_at')
    .getMany();
}

/** By account: the addresses on its record to which a pastor may answer. */
export const loadPastoralContact = defineLoader(async (ctx, accountIds) => {
  const links = await ctx.db.query<{ id: string; personId: string }[]>(
    `SELECT id, person_id AS "personId" FROM account
     WHERE id = ANY($1) AND person_id IS NOT NULL AND ${linkIsVouched('account', 'admin:pastoral')}`,
    [accountIds],
  );
  const contacts = await vouchedContacts(
    ctx,
    links.map(({ personId }) => personId),
    'admin:pastoral',
  );
  const byAccount = new Map(links.map(({ id, personId }) => [id, contacts.get(personId)]));
  return accountIds.map((id) => byAccount.get(id) ?? null);
});
