import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useFirstVisitStepCreateMutation,
  useFirstVisitStepDeleteMutation,
  useFirstVisitStepsQuery,
  useFirstVisitStepUpdateMutation,
  type EditableStepFragment,
} from '#generated/first-visit-steps.ts';
import { useFollowUpAssigneesQuery } from '#generated/follow-up-start.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useFollowUpTexts } from '#shared/follow-up/texts.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useAssigneeChoices, type Assignee } from './assignees.ts';
import { useInboxTexts } from './texts.ts';

const useStaff = (): Assignee[] | undefined =>
  useFollowUpAssigneesQuery({ variables: { isConfidential: false } })[0].data?.followUpAssignees;

function StepEditor({ item, onClose }: EditorProps<EditableStepFragment>): ReactNode {
  const t = useInboxTexts();
  const followUp = useFollowUpTexts();
  const staff = useAssigneeChoices(useStaff() ?? [], item?.assignee);
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'steps.edit' : 'steps.add')}
      create={useFirstVisitStepCreateMutation()}
      update={useFirstVisitStepUpdateMutation()}
      deletion={{ remove: useFirstVisitStepDeleteMutation(), consequence: t('steps.deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        daysAfter: item?.daysAfter ?? null,
        assigneeId: item?.assignee?.id ?? null,
      }}
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={followUp('title')} />
          <FieldRow>
            <NumberField {...field('daysAfter')} label={t('steps.daysAfter')} />
            <SelectField
              {...field('assigneeId')}
              label={t('assignee')}
              choices={[{ value: null, label: t('steps.whoeverHasIt') }, ...staff]}
            />
          </FieldRow>
        </>
      )}
    </Editor>
  );
}

export default function FirstVisitStepsPage(): ReactNode {
  const t = useInboxTexts();
  const followUp = useFollowUpTexts();
  const inLanguage = useInLanguage();
  const staff = useStaff();
  function ownerOf({ assignee }: EditableStepFragment): string {
    if (!assignee) return t('steps.whoeverHasIt');
    return staff?.every(({ id }) => id !== assignee.id) ? t('noAccess', { name: assignee.name }) : assignee.name;
  }
  return (
    <ListPage
      title={t('steps.title')}
      description={t('steps.description')}
      add={t('steps.add')}
      query={useFirstVisitStepsQuery()}
      empty={{ icon: ListOrdered, title: t('steps.none'), description: t('steps.noneHint') }}
      columns={[
        {
          title: followUp('title'),
          cell: ({ title }) => <strong className="font-semibold">{inLanguage(title)}</strong>,
        },
        {
          title: t('steps.when'),
          cell: ({ daysAfter: count }) => (count ? t('steps.after', { count }) : t('steps.sameDay')),
        },
        { title: t('assignee'), cell: ownerOf },
      ]}
      editor={StepEditor}
    />
  );
}
