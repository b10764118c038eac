import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import {
  SuggestedReadingsDocument,
  useReadingPlanCreateMutation,
  useReadingPlanDeleteMutation,
  useReadingPlanUpdateMutation,
  type EditableReadingPlanFragment,
  type SuggestedReadingsQuery,
} from '#generated/admin-reading-plans.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useInLanguage, useSavedThen } from '#shared/admin/editing.ts';
import { useErrorMessage, type MutationAnswer, type MutationData, type Problem } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { useStudyAdminTexts } from './texts.ts';

function Suggestion({ onFill }: { onFill: (readings: string) => void }): ReactNode {
  const t = useStudyAdminTexts();
  const client = useClient();
  const messageOf = useErrorMessage();
  const [passage, setPassage] = useState('');
  const [days, setDays] = useState<number | null>(30);
  const [problems, setProblems] = useState<Problem[]>([]);
  async function fill(): Promise<void> {
    const variables = { passage, days: days ?? 0 };
    const { data, error } = await client.query<SuggestedReadingsQuery>(SuggestedReadingsDocument, variables);
    setProblems(data ? [] : [{ code: 'FAILED', field: null, message: messageOf(error) }]);
    if (data) onFill(data.suggestedReadings.join('\n'));
  }
  return (
    <div className="bg-sand rounded-2xl p-4">
      <div className="mb-3 grid grid-cols-1 gap-4 sm:grid-cols-[1fr_8rem]">
        <TextField
          {...{ name: 'books', value: passage, onChange: setPassage, problems: [] }}
          label={t('plans.books')}
          hint={t('plans.booksHint')}
        />
        <NumberField {...{ name: 'days', value: days, onChange: setDays, problems: [] }} label={t('plans.days')} />
      </div>
      <Button isSmall onClick={() => void fill()}>
        {t('plans.fill')}
      </Button>
      <FieldProblems problems={problems} />
    </div>
  );
}

export function PlanDialog({ plan, onClose }: { plan?: EditableReadingPlanFragment; onClose: () => void }): ReactNode {
  const t = useStudyAdminTexts();
  const { timeZone } = useChurch();
  const inLanguage = useInLanguage();
  const [, create] = useReadingPlanCreateMutation();
  const [, update] = useReadingPlanUpdateMutation();
  const [, remove] = useReadingPlanDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(plan?.title),
      description: bothLanguages(plan?.description),
      readings: plan?.readings.join('\n') ?? '',
      publishing: publishingOf(plan, timeZone),
    },
    version: plan?.version,
    send(values, version): Promise<MutationAnswer<MutationData>> {
      const input = { ...values, readings: values.readings.trimEnd().split('\n') };
      return plan ? update({ id: plan.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const readings = form.field('readings');
  const problems = readings.problems.slice(0, 5).map((problem) => {
    const number = Number(problem.field?.split('.')[1]) + 1;
    return number ? { ...problem, message: t('plans.onLine', { number, message: problem.message }) } : problem;
  });
  const deleteButton = plan && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(plan.title) })}
      consequence={t('plans.deleteConsequence')}
      remove={() => remove({ id: plan.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog isWide title={t(plan ? 'plans.edit' : 'plans.add')} {...{ form, onClose }} extraAction={deleteButton}>
      <TranslatedField {...form.field('title')} label={t('title')} />
      <TranslatedField {...form.field('description')} label={t('plans.about')} />
      <Suggestion onFill={readings.onChange} />
      <TextAreaField {...readings} problems={problems} label={t('plans.readings')} rows={8} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
