import { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';

export const USER_ORDERS = {
  name: { by: 'lower(coalesce(account.full_name, account.email, account.phone))' },
  newest: { by: 'account.created_at', descending: true },
  lastSignIn: { by: "coalesce(account.last_sign_in_at, '-infinity')", descending: true },
} satisfies Record<string, Order>;

export function listUsers(
  { db }: Context,
  args: SearchRequest & { sort: keyof typeof USER_ORDERS; isStaffOnly: boolean; isInvitedOnly: boolean },
): Promise<Page<Account>> {
  const query = db.createQueryBuilder(Account, 'account');
  if (args.isStaffOnly) query.where("account.roles <> '{}'");
  if (args.isInvitedOnly)
    query.andWhere(`EXISTS (SELECT FROM invitation
      WHERE account_id = account.id AND sent_at > coalesce(account.last_sign_in_at, '-infinity'))`);
  matchingWords(query, ['account.full_name', 'account.username', 'account.email', 'account.phone'], args.search);
  return paginate(query, args, USER_ORDERS[args.sort]);
}
