import type { SelectQueryBuilder } from 'typeorm';
import { Account, accountIsKnown } from '#modules/identity';
import { searchWords } from '#modules/people';
import { hasVouchingRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';

const IS_KNOWN = accountIsKnown('account');

const CONDITIONS = {
  waiting: `NOT ${IS_KNOWN} AND account.approval IS DISTINCT FROM 'declined'`,
  known: IS_KNOWN,
  declined: "account.approval = 'declined'",
};

export type ApprovalStatus = keyof typeof CONDITIONS;

/** Staff are left out, and so is an invitation that nobody has accepted. */
function accountsThatAre({ db }: Context, status: ApprovalStatus): SelectQueryBuilder<Account> {
  return db
    .createQueryBuilder(Account, 'account')
    .where(`NOT ${hasVouchingRole('account')} AND account.last_sign_in_at IS NOT NULL AND NOT account.is_disabled`)
    .andWhere(`(${CONDITIONS[status]})`);
}

export function listAccounts(
  ctx: Context,
  args: PageRequest & { status: ApprovalStatus; search?: string | null },
): Promise<Page<Account>> {
  const columns = ['account.full_name', 'account.display_name', 'account.email', 'account.phone'];
  const query = matchingWords(accountsThatAre(ctx, args.status), columns, searchWords(args.search));
  return paginate(query, args, { by: 'account.created_at', descending: true });
}

export const countWaitingAccounts = (ctx: Context): Promise<number> => accountsThatAre(ctx, 'waiting').getCount();

export function statusOf({ approval }: Account, isKnown: boolean | undefined): ApprovalStatus {
  if (isKnown) return 'known';
  return approval === 'declined' ? 'declined' : 'waiting';
}

/** Whether the record that the account made for itself has the name of someone else in the church's records. */
export const loadHasNamesake = defineLoader(async ({ db }, accountIds) => {
  const rows = await db.query<{ id: string }[]>(
    `SELECT DISTINCT account.id FROM account JOIN person own ON own.id = account.person_id AND own.last_name <> ''
     JOIN person other ON other.id <> own.id AND other.deleted_at IS NULL
       AND fold_text(other.last_name) = fold_text(own.last_name)
       AND fold_text(other.first_name) = fold_text(own.first_name)
     WHERE account.id = ANY($1)`,
    [accountIds],
  );
  return accountIds.map((id) => rows.some((row) => row.id === id));
});
