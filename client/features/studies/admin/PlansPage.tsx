import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import {
  SuggestedReadingsDocument,
  useAdminReadingPlansQuery,
  useReadingPlanCreateMutation,
  useReadingPlanDeleteMutation,
  useReadingPlanUpdateMutation,
  type EditableReadingPlanFragment,
  type SuggestedReadingsQuery,
} from '#generated/admin-reading-plans.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { ContentTitle, ListPage } from '#shared/admin/list-page.tsx';
import { useErrorMessage, type Problem } from '#shared/api/outcome.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { useStudiesFrame } from './studies-frame.tsx';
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

function ReadingsField(readings: Bound<string>): ReactNode {
  const t = useStudyAdminTexts();
  const problems = readings.problems.slice(0, 5).map((problem) => {
    const number = Number(problem.field?.split('.')[1]) + 1;
    return number ? { ...problem, message: t('plans.onLine', { number, message: problem.message }) } : problem;
  });
  return <TextAreaField {...readings} problems={problems} label={t('plans.readings')} rows={8} />;
}

function PlanEditor({ item, onClose }: EditorProps<EditableReadingPlanFragment>): ReactNode {
  const t = useStudyAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'plans.edit' : 'plans.add')}
      create={useReadingPlanCreateMutation()}
      update={useReadingPlanUpdateMutation()}
      deletion={{ remove: useReadingPlanDeleteMutation(), consequence: t('plans.deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        description: bothLanguages(item?.description),
        readings: item?.readings.join('\n') ?? '',
      }}
      toInput={(values) => ({ ...values, readings: values.readings.trimEnd().split('\n') })}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('title')} />
          <TranslatedField {...field('description')} label={t('plans.about')} />
          <Suggestion onFill={field('readings').onChange} />
          <ReadingsField {...field('readings')} />
        </>
      )}
    </Editor>
  );
}

export default function PlansPage(): ReactNode {
  const t = useStudyAdminTexts();
  return (
    <ListPage
      {...useStudiesFrame('plans', ListChecks)}
      query={useAdminReadingPlansQuery()}
      columns={[
        { title: t('title'), cell: (plan) => <ContentTitle item={plan} /> },
        { title: t('plans.days'), cell: ({ readings }) => readings.length },
      ]}
      editor={PlanEditor}
    />
  );
}
