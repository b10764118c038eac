import { commonErrors } from '#platform/errors.ts';
import { line, optional, readFields, type OptionalString, type Validator } from '#platform/input.ts';
import { LANGUAGES, type Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { EventQuestion } from './entities/event-question.ts';
import type { Answer } from './entities/registration.ts';
import { choicesOf, MOST_QUESTIONS } from './questions.ts';
import { rsvpErrors } from './rsvp-errors.ts';

export type GivenAnswers = { questionId: string; value?: OptionalString }[] | null | undefined;

/** A choice may be given in either language, and is kept in both. */
function valueOf(question: EventQuestion, text: string, earlier?: Answer): Bilingual {
  const [en, es] = [choicesOf(question, 'en'), choicesOf(question, 'es')];
  if (en.length === 0) return { en: text, es: text };
  const isIt = (choice: string): boolean => choice.localeCompare(text, 'en', { sensitivity: 'base' }) === 0;
  const places = [en.indexOf(text), es.indexOf(text), en.findIndex(isIt), es.findIndex(isIt)];
  const index = places.find((place) => place >= 0);
  if (index !== undefined) return { en: en[index] ?? text, es: es[index] ?? text };
  if (earlier && LANGUAGES.some((language) => earlier.value[language] === text)) return earlier.value;
  throw rsvpErrors.RSVP_UNKNOWN_CHOICE();
}

/** A problem's field is the question's id. The office may leave even a required question open. */
export function answersTo(
  questions: EventQuestion[],
  { mustAnswer, earlier = [] }: { mustAnswer: boolean; earlier?: Answer[] },
): Validator<GivenAnswers, Answer[]> {
  return (given): Answer[] => {
    if (given && given.length > MOST_QUESTIONS) throw commonErrors.TOO_MANY(undefined, { limit: MOST_QUESTIONS });
    const typed = Object.fromEntries((given ?? []).map(({ questionId, value }) => [questionId, value]));
    const validators = questions.map((question): [string, Validator<OptionalString, Answer[]>] => [
      question.id,
      (value) => {
        const { id: questionId, label, isRequired } = question;
        const text = isRequired && mustAnswer ? line(2000)(value) : optional(line(2000))(value);
        if (!text) return [];
        const before = earlier.find((answer) => answer.questionId === questionId);
        const asked = { en: inLanguage(label, 'en'), es: inLanguage(label, 'es') };
        return [{ questionId, question: asked, value: valueOf(question, text, before) }];
      },
    ]);
    const noLongerAsked = earlier.filter(({ questionId }) => !questions.some(({ id }) => id === questionId));
    return [...Object.values(readFields(typed, Object.fromEntries(validators))).flat(), ...noLongerAsked];
  };
}
