import type { ReactNode } from 'react';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { useEventTexts } from '../texts.ts';

export interface Question {
  id: string;
  label: string;
  choices: string[];
  isRequired: boolean;
}

/** By question id. */
export type Answers = Record<string, string>;

type Given = { questionId: string; value: string }[];

export function answersFrom(questions: Question[], given: Given = []): Answers {
  return Object.fromEntries(
    questions.map(({ id }) => [id, given.find(({ questionId }) => questionId === id)?.value ?? '']),
  );
}

export const asInput = (answers: Answers): Given =>
  Object.entries(answers).map(([questionId, value]) => ({ questionId, value }));

export function PartySizeField({ most, hint, ...bound }: Bound<number> & { most: number; hint?: string }): ReactNode {
  const t = useEventTexts();
  const choices = Array.from({ length: Math.max(most, bound.value) }, (_, index) => ({
    value: index + 1,
    label: t('people', { count: index + 1 }),
  }));
  return choices.length > 1 && <SelectField {...bound} label={t('form.partySize')} hint={hint} choices={choices} />;
}

export function AnswerFields({ questions, ...bound }: Bound<Answers> & { questions: Question[] }): ReactNode {
  const t = useEventTexts();
  return questions.map(({ id, label, choices, isRequired }) => {
    const field = { ...partOf(bound, id), value: bound.value[id] ?? '', label, isOptional: !isRequired };
    if (choices.length === 0) return <TextField key={id} {...field} />;
    const offered = [...new Set(['', ...choices, field.value])];
    return (
      <SelectField
        key={id}
        {...field}
        choices={offered.map((value) => ({ value, label: value || t('form.choose') }))}
      />
    );
  });
}
