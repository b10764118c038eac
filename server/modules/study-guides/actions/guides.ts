import { isDeepStrictEqual } from 'node:util';
import { In, Not } from 'typeorm';
import { bibleErrors, passage, searchTextOf } from '#modules/bible';
import { checkUpload, readContent, withEvery } from '#modules/content';
import {
  loadAudio,
  loadDocument,
  loadImage,
  releaseAudio,
  releaseDocument,
  releaseImage,
  videoLink,
} from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { day, line, listOf, optional, paragraphs, readFields } from '#platform/input.ts';
import {
  inLanguage,
  optionalTranslation,
  revised,
  translation,
  type GivenTranslation,
  type Translation,
} from '#platform/text/translation.ts';
import { StudyGuide } from '../entities/study-guide.ts';
import { StudyQuestion } from '../entities/study-question.ts';

const MOST_QUESTIONS = 40;

interface Question {
  id: string | null;
  text: Translation;
}
type GuideChanges = Partial<StudyGuide & { questions: Question[] }>;

const FILES = [
  ['imageId', loadImage, releaseImage],
  ['englishHandoutId', loadDocument, releaseDocument],
  ['spanishHandoutId', loadDocument, releaseDocument],
  ['audioId', loadAudio, releaseAudio],
] as const;

interface StudyQuestionInput {
  id?: string | null;
  text: GivenTranslation;
}

/** A question left blank in both languages is passed over. */
function readQuestions(given: StudyQuestionInput[] | null | undefined): Question[] {
  const read = (question: StudyQuestionInput): Question =>
    readFields(question, { id: optional(line(40)), text: optionalTranslation(paragraphs(600)) });
  const questions = listOf(read, MOST_QUESTIONS)(given);
  const repeated = questions.findIndex(({ id }, index) => id && questions.findIndex((q) => q.id === id) < index);
  if (repeated >= 0) throw bibleErrors.QUESTION_REPEATED(String(repeated));
  return questions.filter(({ text }) => text.en || text.es);
}

interface StudyGuideInput {
  title?: GivenTranslation;
  summary?: GivenTranslation;
  notes?: GivenTranslation;
  day?: string | null;
  passage?: string | null;
  questions?: StudyQuestionInput[] | null;
  imageId?: string | null;
  englishHandoutId?: string | null;
  spanishHandoutId?: string | null;
  audioId?: string | null;
  videoUrl?: string | null;
  publishing?: GivenPublishing | null;
}

async function readGuide(ctx: Context, input: StudyGuideInput): Promise<GuideChanges> {
  const fileId = optional(line(40));
  const changes = await readContent<Required<GuideChanges>, StudyGuideInput>(ctx, input, {
    title: translation(line(120)),
    summary: optionalTranslation(paragraphs(400)),
    notes: optionalTranslation(paragraphs(20_000)),
    day,
    passage,
    questions: readQuestions,
    videoUrl: optional(videoLink),
    imageId: fileId,
    englishHandoutId: fileId,
    spanishHandoutId: fileId,
    audioId: fileId,
  });
  for (const [field, load] of FILES) await checkUpload(ctx, load, field, changes[field]);
  return changes;
}

/** Also brings the guide's search text up to date, and makes a sample real if its questions changed. */
async function saveQuestions(tx: Context, guide: StudyGuide, given: Question[] | undefined): Promise<void> {
  const guideId = guide.id;
  const before = await tx.db.find(StudyQuestion, { where: { guideId }, order: { position: 'ASC' } });
  const rows = (given ?? before).map(({ id, text }, position) => {
    const kept = before.find((question) => question.id === id);
    return tx.db.create(StudyQuestion, { ...kept, guideId, position, text: kept ? revised(kept.text, text) : text });
  });
  if (!isDeepStrictEqual(rows, before)) {
    const saved = await tx.db.save(rows);
    await tx.db.delete(StudyQuestion, { guideId, id: Not(In(saved.map(({ id }) => id))) });
    guide.isSample = false;
  }
  const searchText = searchTextOf(guide.passage, [guide.title, guide.summary, guide.notes, ...rows.map((q) => q.text)]);
  await tx.db.update(StudyGuide, { id: guideId }, { searchText, isSample: guide.isSample });
}

export async function releaseFiles(tx: Context, before: StudyGuide, after?: StudyGuide): Promise<void> {
  for (const [field, , release] of FILES) if (before[field] !== after?.[field]) await release(tx, before[field]);
}

export async function createGuide(ctx: Context, input: StudyGuideInput): Promise<StudyGuide> {
  const whole = withEvery(input, ['title', 'summary', 'notes', 'day', 'passage']);
  const { questions, ...details } = await readGuide(ctx, whole);
  return inTransaction(ctx, async (tx) => {
    const guide = await tx.db.save(StudyGuide, { publishAt: tx.now, ...details });
    await saveQuestions(tx, guide, questions);
    await audit(tx, inLanguage(guide.title, 'en'));
    return guide;
  });
}

export async function updateGuide(
  ctx: Context,
  id: string,
  input: StudyGuideInput,
  version?: number | null,
): Promise<StudyGuide> {
  const { questions, ...changes } = await readGuide(ctx, input);
  return inTransaction(ctx, async (tx) => {
    const { before, after } = await saveContent(tx, StudyGuide, { id, version, changes });
    await saveQuestions(tx, after, questions);
    await releaseFiles(tx, before, after);
    await audit(tx, inLanguage(after.title, 'en'));
    return after;
  });
}

export function deleteGuide(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const guide = found(await tx.db.findOneBy(StudyGuide, { id }));
    await tx.db.delete(StudyGuide, { id });
    await releaseFiles(tx, guide);
    await audit(tx, inLanguage(guide.title, 'en'));
  });
}
