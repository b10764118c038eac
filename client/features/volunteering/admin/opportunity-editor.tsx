import type { ReactNode } from 'react';
import {
  useVolunteerOpportunityCreateMutation,
  useVolunteerOpportunityDeleteMutation,
  useVolunteerOpportunityUpdateMutation,
  type EditableOpportunityFragment,
} from '#generated/admin-volunteering.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useVolunteeringAdminTexts } from './texts.ts';

export function OpportunityEditor({ item, onClose }: EditorProps<EditableOpportunityFragment>): ReactNode {
  const t = useVolunteeringAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'editDetails' : 'add')}
      listPath="/admin/volunteering"
      create={useVolunteerOpportunityCreateMutation()}
      update={useVolunteerOpportunityUpdateMutation()}
      deletion={{ remove: useVolunteerOpportunityDeleteMutation(), consequence: t('deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        description: bothLanguages(item?.description),
        location: bothLanguages(item?.location),
        coordinator: item?.coordinator?.address ?? '',
      }}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('name')} />
          <TranslatedField {...field('description')} label={t('work')} isLong />
          <TranslatedField {...field('location')} label={t('where')} />
          <TextField
            {...field('coordinator')}
            isOptional
            autoCapitalize="none"
            label={t('coordinatorAddress')}
            hint={t('coordinatorHint')}
          />
        </>
      )}
    </Editor>
  );
}
