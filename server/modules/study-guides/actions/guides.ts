import { isDeepStrictEqual } from 'node:util';
import { In, Not } from 'typeorm';
import { bibleErrors, passage, searchTextOf } from '#modules/bible';
import { AUDIO, contentActions, DOCUMENT, IMAGE, optionalId } from '#modules/content';
import { videoLink } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { day, line, listOf, optional, paragraphs, readFields } from '#platform/input.ts';
import {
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

export const guideActions = contentActions(StudyGuide, {
  validators: () => ({
    title: translation(line(120)),
    summary: optionalTranslation(paragraphs(400)),
    notes: optionalTranslation(paragraphs(20_000)),
    day,
    passage,
    questions: readQuestions,
    videoUrl: optional(videoLink),
    imageId: optionalId,
    englishHandoutId: optionalId,
    spanishHandoutId: optionalId,
    audioId: optionalId,
  }),
  files: { imageId: IMAGE, englishHandoutId: DOCUMENT, spanishHandoutId: DOCUMENT, audioId: AUDIO },
  afterSave: (tx, guide, { values }) => saveQuestions(tx, guide, values.questions),
});
