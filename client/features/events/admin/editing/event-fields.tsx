import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUploadEventPictureMutation } from '#generated/admin-events.ts';
import { PictureField } from '#shared/admin/file-fields.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound, type FormState } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { CATEGORIES } from '../../categories.ts';
import { useEventTexts } from '../../texts.ts';
import { useEventAdminTexts } from '../texts.ts';
import type { EventValues, QuestionValues } from './event-values.ts';

const MOST_QUESTIONS = 10;
const PAYMENT_CHOICES = ['either', 'online', 'door'] as const;

type Field = FormState<EventValues>['field'];

interface AboutProps {
  field: Field;
  /** A new event is asked its name earlier, beside its date. */
  isNamedElsewhere?: boolean;
}

export function AboutCard({ field, isNamedElsewhere }: AboutProps): ReactNode {
  const [, send] = useUploadEventPictureMutation();
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const categories = [
    { value: null, label: t('form.noCategory') },
    ...CATEGORIES.map((value) => ({ value, label: site(`category.${value}`) })),
  ];
  return (
    <Card title={t('form.about')}>
      <div className="grid grid-cols-1 gap-5">
        {!isNamedElsewhere && <TranslatedField {...field('title')} label={t('form.name')} />}
        <FormattedField {...field('description')} label={t('form.description')} />
        <div>
          <TranslatedField {...field('place')} label={t('form.place')} />
          <p className="text-soft mt-1 text-sm">{t('form.placeHint')}</p>
        </div>
        <div className="grid grid-cols-1 items-end gap-4 sm:grid-cols-2">
          <SelectField {...field('category')} label={t('form.category')} choices={categories} />
          <PictureField {...field('image')} send={send} />
        </div>
      </div>
    </Card>
  );
}

function QuestionFields(bound: Bound<QuestionValues[]>): ReactNode {
  const t = useEventAdminTexts();
  const { value: questions, onChange } = bound;
  const blank = { id: null, label: bothLanguages(), choices: bothLanguages(), isRequired: false };
  return (
    <>
      {questions.map((_, index) => {
        const question = partOf(bound, index);
        return (
          <fieldset
            key={index}
            aria-label={t('question.numbered', { number: index + 1 })}
            className="bg-cream grid min-w-0 grid-cols-1 gap-3 rounded-2xl p-4"
          >
            <TranslatedField {...partOf(question, 'label')} label={t('question.label')} />
            <TranslatedField {...partOf(question, 'choices')} label={t('question.choices')} isLong />
            <p className="text-soft -mt-2 text-sm">{t('question.choicesHint')}</p>
            <div className="flex flex-wrap items-center justify-between gap-2">
              <CheckboxField {...partOf(question, 'isRequired')} label={t('question.required')} />
              <Button
                isSmall
                variant="quiet"
                onClick={() => onChange(questions.filter((each) => each !== question.value))}
              >
                <Trash2 className="size-4" /> {t('question.remove')}
              </Button>
            </div>
          </fieldset>
        );
      })}
      {questions.length < MOST_QUESTIONS && (
        <Button isSmall className="justify-self-start" onClick={() => onChange([...questions, blank])}>
          <Plus className="size-4" /> {t('question.add')}
        </Button>
      )}
    </>
  );
}

export function RsvpCard({ field }: { field: Field }): ReactNode {
  const t = useEventAdminTexts();
  const { takesPayments } = useChurch();
  return (
    <Card title={t('form.rsvps')}>
      <div className="grid grid-cols-1 gap-5">
        <CheckboxField {...field('takesRsvps')} label={t('form.takesRsvps')} hint={t('form.takesRsvpsHint')} />
        {field('takesRsvps').value && (
          <>
            <div className={FIELD_PAIR}>
              <TextField
                {...field('capacity')}
                inputMode="numeric"
                label={t('form.capacity')}
                hint={t('form.capacityHint')}
                isOptional
              />
              <TextField {...field('largestParty')} inputMode="numeric" label={t('form.largestParty')} />
              <TextField
                {...field('closesDaysBefore')}
                inputMode="numeric"
                label={t('form.closes')}
                hint={t('form.closesHint')}
                isOptional
              />
            </div>
            <div className={FIELD_PAIR}>
              <MoneyField {...field('priceCents')} label={t('form.price')} hint={t('form.priceHint')} isOptional />
              {Boolean(field('priceCents').value) && (
                <SelectField
                  {...field('paymentChoice')}
                  label={t('form.payment')}
                  hint={takesPayments ? undefined : t('form.noStripe')}
                  choices={PAYMENT_CHOICES.map((value) => ({ value, label: t(`form.pay.${value}`) }))}
                />
              )}
            </div>
            <QuestionFields {...field('questions')} />
          </>
        )}
      </div>
    </Card>
  );
}
