import { churchDetails } from '#modules/church';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { publishTime, statusAt, type GivenPublishing } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { line, paragraphs, readFields, type Validator } from '#platform/input.ts';
import { revised, translation, type GivenTranslation, type Translation } from '#platform/text/translation.ts';
import { PageText } from '../entities/page-text.ts';
import { entryAt, type CatalogueEntry } from '../page-texts/catalogue.ts';
import { wordingAt, type Wording } from '../page-texts/wording.ts';
import { LONGEST_TEXT } from '../queries/page-texts.ts';

type Next = Pick<Wording, 'live' | 'draft' | 'publishAt'>;

const isStarting = ({ en, es }: Translation, entry: CatalogueEntry): boolean => en === entry.en && es === entry.es;

const wordingOf = ({ isFormatted }: CatalogueEntry): Validator<GivenTranslation, Translation> =>
  translation(isFormatted ? paragraphs(LONGEST_TEXT) : line(600));

function change(
  ctx: Context,
  entry: CatalogueEntry,
  version: number | null | undefined,
  next: (now: Wording) => Next,
): Promise<Wording> {
  const id = entry.key;
  return inTransaction(ctx, async (tx) => {
    await tx.db.createQueryBuilder().insert().into(PageText).values({ id }).orIgnore().execute();
    const before = wordingAt(entry, await lockForEdit(tx, PageText, { id, version }), tx.now);
    const { live, draft, publishAt } = next(before);
    const row = { id, version: before.version + 1, text: isStarting(live, entry) ? null : live, draft, publishAt };
    await tx.db.save(PageText, row);
    await audit(tx, { en: `${entry.pageLabel.en}: ${entry.label.en}`, es: `${entry.pageLabel.es}: ${entry.label.es}` });
    return wordingAt(entry, row, tx.now);
  });
}

interface PageTextInput {
  text: GivenTranslation;
  publishing?: GivenPublishing | null;
}

export async function updatePageText(
  ctx: Context,
  key: string,
  input: PageTextInput,
  version?: number | null,
): Promise<Wording> {
  const entry = found(entryAt(key));
  const { timeZone } = await churchDetails(ctx);
  const { text, publishing: publishAt } = readFields(input, {
    text: wordingOf(entry),
    publishing: (given) => publishTime(ctx.now, timeZone)(given ?? { status: 'published' }),
  });
  return change(ctx, entry, version, ({ live, draft }) => {
    const wording = isStarting(text, entry) ? text : revised(draft ?? live, text);
    if (statusAt(publishAt, ctx.now) === 'published') return { live: wording, draft: null, publishAt: null };
    return { live, draft: wording, publishAt };
  });
}

/** Rewords the live text or the waiting edit, and leaves the other one and its date alone. */
export function rewordPageText(
  ctx: Context,
  { id, version }: PageText,
  changes: { text?: Translation; draft?: Translation },
): Promise<Wording> {
  const entry = found(entryAt(id));
  const { text } = readFields({ text: changes.draft ?? changes.text }, { text: wordingOf(entry) });
  return change(ctx, entry, version, (now) =>
    changes.draft && now.draft ? { ...now, draft: text } : { ...now, live: text },
  );
}

export function discardPageTextDraft(ctx: Context, key: string, version?: number | null): Promise<Wording> {
  return change(ctx, found(entryAt(key)), version, ({ live }) => ({ live, draft: null, publishAt: null }));
}
