import { churchDetails } from '#modules/church';
import { AuditEntry } from '#platform/access/audit.ts';
import { allRoles } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { rowCount } from '#platform/database/row-count.ts';
import { line, optional, readFields } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import WORDS from '../audit-words.json' with { type: 'json' };
import { bothNames } from './roles.ts';

const DETAILS = "jsonb_path_query_array(entry.details, '$.*[*]')";
const INSTANTS = [
  'entry.created_at',
  "CAST(coalesce(entry.details->>'sendAt', entry.details->>'madeAt') AS timestamptz)",
]
  .map((instant) => `to_char(timezone(:timeZone, ${instant}), :instantFormat)`)
  .join(', ');
const STORED_TEXT = `fold_text(concat_ws(' ', entry.action, entry.actor_name, entry.subject, entry.spanish_subject,
  entry.ip, jsonb_path_query_array(entry.details - 'sendAt' - 'madeAt', '$.*[*]'), ${INSTANTS}))`;

/** Words that the page shows where no code of their own is stored. An outcome without words is a refusal. */
const IMPLIED: Record<string, string> = {
  refused: "NOT entry.details->>'outcome' = ANY(:allCodes)",
  noRoles: "entry.details->'roles' = '[]'",
  command: "entry.actor_kind = 'system'",
  true: `${DETAILS} @> 'true'`,
  false: `${DETAILS} @> 'false'`,
};

const comparable = (text: string): string => fold(text).replaceAll('’', "'");

const MONTHS = LANGUAGES.flatMap((language) =>
  Array.from({ length: 12 }, (_, month) => new Date(2000, month, 15).toLocaleDateString(language, { month: 'long' })),
).map(fold);

/** "January 4, 2027" or "4 de enero de 2027", with or without its day and year; or else any one word. */
const TERM = new RegExp(
  String.raw`(?:(\d\d?) (?:de )?)?(${MONTHS.join('|')})(?: (\d\d?)(?=,| |$),?)?(?: (?:de )?(\d{4}))?(?=[,.]?(?: |$))|\S+`,
  'g',
);

interface Term {
  word: string;
  /** How an entry stores it, when it is a date or an amount. */
  stored?: string;
}

/** Without the punctuation around them, which a line copied from the page has. */
function termsOf(search: string): Term[] {
  const terms = [...fold(search).matchAll(TERM)].map(([word, dayBefore, month, dayAfter, year = '']): Term => {
    const twoDigits = (number?: string | number): string => (number ? String(number).padStart(2, '0') : '');
    if (month)
      return {
        word,
        stored: `${year}-${twoDigits((MONTHS.indexOf(month) % 12) + 1)}-${twoDigits(dayBefore ?? dayAfter)}`,
      };
    return word.startsWith('$') ? { word, stored: word.replace(/^\$0?|\D/g, '') } : { word };
  });
  const bare = terms
    .map((term) => ({ ...term, word: term.word.replace(/^\p{P}+|\p{P}+$/gu, '') }))
    .filter(({ word }) => word);
  return bare.length > 0 ? bare : terms;
}

/** Each word must be in what an entry stores, or in what the page shows for one of its codes in either language. */
export async function listAuditEntries(
  ctx: Context,
  args: SearchRequest & { userId?: string | null },
): Promise<Page<AuditEntry>> {
  const query = ctx.db.createQueryBuilder(AuditEntry, 'entry');
  if (args.userId) query.where({ accountId: args.userId });
  const terms = termsOf(readFields(args, { search: optional(line(200)) }).search ?? '');
  const roles = terms.length > 0 ? await allRoles(ctx) : [];
  const { timeZone } = await churchDetails(ctx);
  query.setParameters({ timeZone, instantFormat: 'YYYY-MM-DD FMHH12:MI AM', allCodes: Object.keys(WORDS) });
  const shown = [...Object.entries(WORDS), ...roles.map((role) => [role.id, bothNames(role)] as const)];
  terms.forEach(({ word, stored }, index) => {
    const codes = shown.filter(([, text]) => comparable(text).includes(comparable(word))).map(([code]) => code);
    const conditions = [
      ...(codes.length > 0
        ? [
            `entry.action = ANY(:codes${index})`,
            ...['entry.details', DETAILS].map((json) => `jsonb_exists_any(${json}, :codes${index})`),
          ]
        : []),
      ...codes.flatMap((code) => IMPLIED[code] ?? []),
      `strpos(${STORED_TEXT}, fold_text(:word${index})) > 0`,
      ...(stored ? [`strpos(${STORED_TEXT}, :stored${index}) > 0`] : []),
    ];
    const parameters = { [`codes${index}`]: codes, [`word${index}`]: word, [`stored${index}`]: stored };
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
