import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { line, listOf, paragraphs, readFields, type InputOf, type OptionalString } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { BLANK, inLanguage, optionalTranslation, revised, translation } from '#platform/text/translation.ts';
import { EventQuestion } from './entities/event-question.ts';
import { eventErrors } from './errors.ts';

export const MOST_QUESTIONS = 10;

export type GivenQuestion = Pick<EventQuestion, 'label' | 'choices' | 'isRequired'> & { id?: string | null };

export function choicesOf({ choices }: Pick<EventQuestion, 'choices'>, language: Language): string[] {
  return inLanguage(choices, language).split('\n').filter(Boolean);
}

function choiceLines(given: OptionalString): string {
  const lines = paragraphs(2000)(given).split('\n');
  return lines.flatMap((each) => (each.trim() ? each.trim().replace(/\s+/g, ' ') : [])).join('\n');
}

const QUESTION = { label: translation(line(200)), choices: optionalTranslation(choiceLines) };

function readQuestion(given: InputOf<typeof QUESTION> & Pick<GivenQuestion, 'id' | 'isRequired'>): GivenQuestion {
  const question = readFields(given, QUESTION);
  if (choicesOf(question, 'en').length !== choicesOf(question, 'es').length) {
    throw eventErrors.CHOICES_DIFFER('choices.es');
  }
  return { ...question, id: given.id, isRequired: given.isRequired };
}

export const readQuestions = listOf(readQuestion, MOST_QUESTIONS);

export const loadQuestions: Loader<EventQuestion[]> = defineLoader(async ({ db }, ids) => {
  const questions = await db.find(EventQuestion, { where: { eventId: Any(ids) }, order: { position: 'ASC' } });
  return ids.map((id) => questions.filter(({ eventId }) => eventId === id));
});

/** An id that is not one of this event's makes a new question. */
export async function replaceQuestions({ db }: Context, eventId: string, given: GivenQuestion[]): Promise<void> {
  const leftOver = new Map((await db.findBy(EventQuestion, { eventId })).map((row) => [row.id, row]));
  for (const [position, { id, label, choices, isRequired }] of given.entries()) {
    const before = leftOver.get(id ?? '');
    leftOver.delete(id ?? '');
    const texts = {
      label: revised(before?.label ?? BLANK, label),
      choices: revised(before?.choices ?? BLANK, choices),
    };
    await db.save(EventQuestion, { ...before, ...texts, eventId, position, isRequired });
  }
  await db.remove([...leftOver.values()]);
}
