import type { ReactNode } from 'react';
import { useStatementSettingsUpdateMutation, type StatementLetterFragment } from '#generated/statements.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { useChurch } from '#shared/church/church.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useStatementAdminTexts } from './texts.ts';

export function LetterDialog({ letter, onClose }: { letter: StatementLetterFragment; onClose: () => void }): ReactNode {
  const t = useStatementAdminTexts();
  const { name } = useChurch();
  const [, update] = useStatementSettingsUpdateMutation();
  const form = useForm({
    initial: {
      legalName: letter.legalName ?? '',
      ein: letter.ein ?? '',
      signerName: letter.signerName ?? '',
      signerTitle: bothLanguages(letter.signerTitle),
      message: bothLanguages(letter.message),
    },
    version: letter.version,
    send: (input, version) => update({ input, version }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog isWide title={t('letter.title')} form={form} onClose={onClose}>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <TextField
          isOptional
          autoComplete="off"
          label={t('letter.legalName')}
          hint={t('letter.legalNameHint', { name })}
          {...form.field('legalName')}
        />
        <TextField
          isOptional
          autoComplete="off"
          inputMode="numeric"
          label="EIN"
          hint={t('letter.einHint')}
          {...form.field('ein')}
        />
      </div>
      <TextField isOptional autoComplete="off" label={t('letter.signer')} {...form.field('signerName')} />
      <TranslatedField label={t('letter.signerTitle')} {...form.field('signerTitle')} />
      <TranslatedField isLong label={t('letter.message')} {...form.field('message')} />
      <p className="text-soft text-base">{t('letter.irs')}</p>
    </FormDialog>
  );
}
