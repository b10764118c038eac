import { bibleErrors, inOwnNumbers, osisOf, passage, rangesOf, searchTextOf, spansOf, versesIn } from '#modules/bible';
import { loadPublishedGuide, StudyQuestion } from '#modules/study-guides';
import { advisoryLock, inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { isId, line, optional, readFields, type OptionalString, type Validator } from '#platform/input.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { HIGHLIGHT_COLORS, StudyEntry, type EntryKind } from '../entities/study-entry.ts';
import { mergeText } from '../merge-text.ts';
import { NOT_REMOVED, notebookBytes, ownEntries } from '../queries/entries.ts';

/** Twice what the page lets one type, which leaves room for two devices' texts to be joined. */
const LONGEST_TEXT = 20_000;
const MOST_ENTRIES = 10_000;
/** More than the whole Bible, and little enough to download in one answer. */
const MOST_MEGABYTES = 5;

/** Not trimmed, since the saved text returns to a box in which the member is still typing. */
function writing(given: OptionalString): string {
  if (given && given.length > LONGEST_TEXT) throw commonErrors.TOO_LONG(undefined, { limit: LONGEST_TEXT });
  return (given ?? '').replace(/[\0\p{Cs}]/gu, '');
}

function color(given: OptionalString): string {
  if (!given || HIGHLIGHT_COLORS.includes(given)) return given ?? '';
  throw bibleErrors.INVALID_HIGHLIGHT(undefined, { colors: HIGHLIGHT_COLORS.join(', ') });
}

const VALUES: Record<EntryKind, Validator<OptionalString, string>> = {
  bookmark: (given) => (given ? 'on' : ''),
  highlight: color,
  note: writing,
  answer: writing,
};

function questionId(given: OptionalString): string {
  if (!isId(given)) throw commonErrors.NOT_FOUND();
  return given.toLowerCase();
}

/** The verse or chapter where the reference begins. */
function place(given: OptionalString): string {
  const { start } = spansOf(passage(given))[0];
  return osisOf({ ...start, chapter: start.chapter ?? 1 });
}

type Subject = Pick<StudyEntry, 'guideId' | 'excerpt'>;

/** An answer written offline is saved even if its question has since been deleted. */
async function questionOf(tx: Context, id: string): Promise<Subject | undefined> {
  const question = await tx.db.findOneBy(StudyQuestion, { id });
  if (!question || !(await loadPublishedGuide(tx, question.guideId))) return undefined;
  return { guideId: question.guideId, excerpt: inLanguage(question.text, tx.language) };
}

async function verseOf(tx: Context, anchor: string, translation: string | null): Promise<Subject | undefined> {
  const [verse] = translation ? await versesIn(tx, translation, rangesOf(inOwnNumbers(translation, anchor))) : [];
  return verse && { guideId: null, excerpt: verse.text };
}

/** A change that does not lengthen the notebook is always taken, so that a full one can be tidied. */
async function checkRoom(tx: Context, before: string, after: string): Promise<void> {
  if (!before && after && (await ownEntries(tx).andWhere(NOT_REMOVED).getCount()) >= MOST_ENTRIES)
    throw commonErrors.TOO_MANY(undefined, { limit: MOST_ENTRIES });
  const added = Buffer.byteLength(after) - Buffer.byteLength(before);
  if (added > 0 && (await notebookBytes(tx)) + added > MOST_MEGABYTES * 1024 * 1024)
    throw bibleErrors.NOTEBOOK_FULL(undefined, { megabytes: MOST_MEGABYTES });
}

/** Removed entries are kept so that other devices learn of the removal. This caps how many. */
async function forgetOldestRemoved(tx: Context): Promise<void> {
  const removed = ownEntries(tx).andWhere({ value: '' }).select('entry.id').orderBy('entry.updated_at', 'DESC');
  const oldest = await removed.offset(MOST_ENTRIES).limit(100).getMany();
  if (oldest.length > 0) await tx.db.remove(oldest);
}

interface StudyEntryInput {
  kind: EntryKind;
  anchor: string;
  translation?: string | null;
  value: string;
  replaces?: string | null;
}

/** Safe to send twice. Text that another device wrote meanwhile is joined to this, never replaced. */
export function saveEntry(ctx: Context, input: StudyEntryInput): Promise<StudyEntry> {
  const { accountId } = signedInAs(ctx);
  const { kind } = input;
  const isAnswer = kind === 'answer';
  const given = readFields(input, {
    anchor: isAnswer ? questionId : place,
    translation: optional(line(16)),
    value: VALUES[kind],
  });
  const { anchor } = given;
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, `study entries ${accountId}`);
    const before = await ownEntries(tx).andWhere({ anchor, kind }).getOne();
    const isText = VALUES[kind] === writing;
    const seen = input.replaces?.slice(0, 2 * LONGEST_TEXT);
    const value = isText && before ? mergeText(seen ?? before.value, given.value, before.value) : given.value;
    if (value.length > 2 * LONGEST_TEXT) throw commonErrors.TOO_LONG('value', { limit: LONGEST_TEXT });
    await checkRoom(tx, before?.value ?? '', value);
    if (!value && before?.value !== '') await forgetOldestRemoved(tx);
    const translation = isAnswer ? null : (given.translation?.toUpperCase() ?? before?.translation ?? null);
    const subject = await (isAnswer ? questionOf(tx, anchor) : verseOf(tx, anchor, translation));
    const { guideId, excerpt } = subject ?? before ?? { guideId: null, excerpt: '' };
    return tx.db.save(StudyEntry, {
      ...before,
      ...{ accountId, kind, anchor, translation, guideId, excerpt, value },
      version: (before?.version ?? 0) + 1,
      updatedAt: tx.now,
      searchText: searchTextOf(isAnswer ? null : anchor, [excerpt, isText ? value : '']),
    });
  });
}
