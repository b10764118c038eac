import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useVolunteerOpportunityCreateMutation,
  useVolunteerOpportunityDeleteMutation,
  useVolunteerOpportunityUpdateMutation,
  type EditableOpportunityFragment,
} from '#generated/admin-volunteering.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useVolunteeringAdminTexts } from './texts.ts';

interface Props {
  opportunity?: EditableOpportunityFragment;
  onClose: () => void;
}

export function OpportunityDialog({ opportunity, onClose }: Props): ReactNode {
  const t = useVolunteeringAdminTexts();
  const navigate = useNavigate();
  const { timeZone } = useChurch();
  const [, create] = useVolunteerOpportunityCreateMutation();
  const [, update] = useVolunteerOpportunityUpdateMutation();
  const [, remove] = useVolunteerOpportunityDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(opportunity?.title),
      description: bothLanguages(opportunity?.description),
      location: bothLanguages(opportunity?.location),
      coordinator: opportunity?.coordinator?.address ?? '',
      publishing: publishingOf(opportunity, timeZone),
    },
    version: opportunity?.version,
    send: (input, version) => (opportunity ? update({ id: opportunity.id, input, version }) : create({ input })),
    onSuccess: (saved) => (opportunity ? onClose() : navigate(`/admin/volunteering/${saved.opportunity?.id}`)),
  });
  const deleteButton = opportunity && (
    <DeleteButton
      title={t('deleteTitle')}
      consequence={t('deleteConsequence')}
      remove={() => remove({ id: opportunity.id })}
      onDeleted={() => void navigate('/admin/volunteering')}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(opportunity ? 'editDetails' : 'add')}
      form={form}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('title')} label={t('name')} />
      <TranslatedField {...form.field('description')} label={t('work')} isLong />
      <TranslatedField {...form.field('location')} label={t('where')} />
      <TextField
        {...form.field('coordinator')}
        isOptional
        autoCapitalize="none"
        label={t('coordinatorAddress')}
        hint={t('coordinatorHint')}
      />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
