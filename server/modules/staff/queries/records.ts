import { AuditEntry } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { rowCount } from '#platform/database/row-count.ts';
import { matchingWords } from '#platform/database/search.ts';

export async function listAuditEntries(
  ctx: Context,
  args: SearchRequest & { userId?: string | null },
): Promise<Page<AuditEntry>> {
  const query = ctx.db.createQueryBuilder(AuditEntry, 'entry');
  if (args.userId) query.where({ accountId: args.userId });
  matchingWords(query, ['entry.action', 'entry.actor_name', 'entry.subject'], args.search);
  const page = await paginate(query, args, { by: 'entry.created_at', descending: true });
  return args.userId || args.search ? page : { ...page, totalCount: () => rowCount(ctx, 'audit_entry') };
}
