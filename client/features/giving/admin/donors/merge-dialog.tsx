import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDonorMergeMutation } from '#generated/donors.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useGivingTexts } from '../texts.ts';
import { choiceOf, donorPath, type NamedDonor } from './donor-choice.ts';
import { DonorField } from './donor-field.tsx';

export function MergeDialog({ donor, onClose }: { donor: NamedDonor; onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  const navigate = useNavigate();
  const [, merge] = useDonorMergeMutation();
  const unchosen = { donor: null, userErrors: [{ code: 'NO_DONOR', field: 'intoId', message: t('donor.unchosen') }] };
  const form = useForm({
    initial: { intoId: choiceOf() },
    send: ({ intoId: { id } }) =>
      id ? merge({ fromId: donor.id, intoId: id }) : Promise.resolve({ data: { donorMerge: unchosen } }),
    onSuccess: ({ donor: into }) => into && void navigate(donorPath(into), { replace: true }),
  });
  return (
    <FormDialog title={t('donor.merge')} submitLabel={t('donor.mergeButton')} form={form} onClose={onClose}>
      <p>{t('donor.mergeConsequence', { name: donor.name })}</p>
      <DonorField
        {...form.field('intoId')}
        label={t('donor.mergeInto')}
        placeholder={t('donor.typeName')}
        isListInFlow
      />
    </FormDialog>
  );
}
