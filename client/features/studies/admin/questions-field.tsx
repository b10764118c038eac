import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { useStudyAdminTexts } from './texts.ts';

export interface Question {
  id: string | null;
  text: Bilingual;
}

export const BLANK_QUESTION: Question = { id: null, text: bothLanguages() };

export function QuestionsField(bound: Bound<Question[]>): ReactNode {
  const t = useStudyAdminTexts();
  const { value: questions, onChange, problems } = bound;
  const without = (index: number): Question[] => questions.filter((_, each) => each !== index);
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-3">
      <legend className="font-display mb-2 text-xl">{t('guides.questions')}</legend>
      {questions.map((question, index) => {
        const number = index + 1;
        return (
          <div key={index} className="border-line rounded-2xl border px-3 pt-3">
            <TranslatedField
              {...partOf(partOf(bound, index), 'text')}
              label={t('guides.question', { number })}
              isLong
            />
            <div className="flex justify-end">
              <button
                type="button"
                className="icon-button"
                aria-label={t('guides.moveUp', { number })}
                disabled={index === 0}
                onClick={() => onChange(without(index).toSpliced(index - 1, 0, question))}
              >
                <ArrowUp className="size-5" />
              </button>
              <button
                type="button"
                className="icon-button"
                aria-label={t('guides.removeQuestion', { number })}
                onClick={() => onChange(without(index))}
              >
                <Trash2 className="size-5" />
              </button>
            </div>
          </div>
        );
      })}
      <FieldProblems problems={problems.filter(({ field }) => !field?.includes('.text'))} />
      <div>
        <Button isSmall onClick={() => onChange([...questions, BLANK_QUESTION])}>
          <Plus className="size-5" /> {t('guides.addQuestion')}
        </Button>
      </div>
    </fieldset>
  );
}
