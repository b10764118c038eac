import { AuditEntry } from '#platform/access/audit.ts';
import { allRoles } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { rowCount } from '#platform/database/row-count.ts';
import { line, optional, readFields } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { inLanguage } from '#platform/text/translation.ts';
import WORDS from '../audit-words.json' with { type: 'json' };
import { bothNames } from './roles.ts';

const DETAILS = "jsonb_path_query_array(entry.details, '$.*[*]')";
const STORED_TEXT = `fold_text(concat_ws(' ', entry.action, entry.actor_name, entry.subject, entry.ip, ${DETAILS}))`;

/** Words that the page shows where no code of their own is stored. An outcome without words is a refusal. */
const IMPLIED: Record<string, string> = {
  refused: "NOT entry.details->>'outcome' = ANY(:allCodes)",
  noRoles: "entry.details->'roles' = '[]'",
  command: "entry.actor_kind = 'system'",
};

const comparable = (text: string): string => fold(text).replaceAll('’', "'");

/** Without the punctuation around them, which a line copied from the page has. */
function wordsOf(search: string | null): string[] {
  const words = search?.split(' ') ?? [];
  const bare = words.map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, '')).filter(Boolean);
  return bare.length > 0 ? bare : words;
}

/** Each word must be in what an entry stores, or in what the page shows for one of its codes in either language. */
export async function listAuditEntries(
  ctx: Context,
  args: SearchRequest & { userId?: string | null },
): Promise<Page<AuditEntry>> {
  const query = ctx.db.createQueryBuilder(AuditEntry, 'entry');
  if (args.userId) query.where({ accountId: args.userId });
  const words = wordsOf(readFields(args, { search: optional(line(200)) }).search);
  const roles = words.length > 0 ? await allRoles(ctx) : [];
  const shown = [...Object.entries(WORDS), ...roles.map((role) => [role.id, bothNames(role)] as const)];
  words.forEach((word, index) => {
    const codes = shown.filter(([, text]) => comparable(text).includes(comparable(word))).map(([code]) => code);
    const conditions = [
      ...(codes.length > 0
        ? [`entry.action = ANY(:codes${index})`, `jsonb_exists_any(${DETAILS}, :codes${index})`]
        : []),
      ...codes.flatMap((code) => IMPLIED[code] ?? []),
      `strpos(${STORED_TEXT}, fold_text(:word${index})) > 0`,
    ];
    const parameters = { [`codes${index}`]: codes, [`word${index}`]: word, allCodes: Object.keys(WORDS) };
    query.andWhere(`(${conditions.join(' OR ')})`, parameters);
  });
  const page = await paginate(query, args, { by: 'entry.created_at', descending: true });
  return args.userId || args.search ? page : { ...page, totalCount: () => rowCount(ctx, 'audit_entry') };
}

export async function roleNamesIn(ctx: Context, { details: { roles } }: AuditEntry): Promise<string[] | null> {
  if (!Array.isArray(roles)) return null;
  const names = new Map((await allRoles(ctx)).map(({ id, name }) => [id, inLanguage(name, ctx.language)]));
  return roles.map((role) => names.get(role) ?? role);
}
