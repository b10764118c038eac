import type { ReactNode } from 'react';
import { useStatementSettingsUpdateMutation, type StatementLetterFragment } from '#generated/statements.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useStatementAdminTexts } from './texts.ts';

export function LetterDialog({ letter, onClose }: { letter: StatementLetterFragment; onClose: () => void }): ReactNode {
  const t = useStatementAdminTexts();
  const { name } = useChurch();
  return (
    <Editor
      {...{ item: letter, onClose }}
      title={t('letter.title')}
      update={useStatementSettingsUpdateMutation()}
      initial={{
        legalName: letter.legalName ?? '',
        ein: letter.ein ?? '',
        signerName: letter.signerName ?? '',
        signerTitle: bothLanguages(letter.signerTitle),
        message: bothLanguages(letter.message),
      }}
    >
      {({ field }) => (
        <>
          <FieldRow>
            <TextField
              isOptional
              autoComplete="off"
              label={t('letter.legalName')}
              hint={t('letter.legalNameHint', { name })}
              {...field('legalName')}
            />
            <TextField
              isOptional
              autoComplete="off"
              inputMode="numeric"
              label="EIN"
              hint={t('letter.einHint')}
              {...field('ein')}
            />
          </FieldRow>
          <TextField isOptional autoComplete="off" label={t('letter.signer')} {...field('signerName')} />
          <TranslatedField label={t('letter.signerTitle')} {...field('signerTitle')} />
          <TranslatedField isLong label={t('letter.message')} {...field('message')} />
          <p className="text-soft text-base">{t('letter.irs')}</p>
        </>
      )}
    </Editor>
  );
}
