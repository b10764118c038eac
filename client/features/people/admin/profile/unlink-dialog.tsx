import type { ReactNode } from 'react';
import { usePersonAccountUnlinkMutation } from '#generated/people-changes.ts';
import type { SignInFragment } from '#generated/person-profile.ts';
import { CheckboxField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { addressesOf } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';

interface Props {
  account: SignInFragment;
  name: string;
  onClose: () => void;
}

export function UnlinkDialog({ account, name, onClose }: Props): ReactNode {
  const t = usePeopleTexts();
  const [, unlink] = usePersonAccountUnlinkMutation();
  const form = useForm({
    initial: { isLost: false },
    send: ({ isLost }) => unlink({ accountId: account.id, isLost }),
    onSuccess: onClose,
  });
  const isLost = form.field('isLost');
  const names = { account: addressesOf(account).join(', '), name };
  return (
    <FormDialog title={t('accounts.unlinkTitle')} submitLabel={t('accounts.unlink')} form={form} onClose={onClose}>
      <CheckboxField label={t('accounts.lost')} hint={t('accounts.lostHint')} {...isLost} />
      <p>{t(isLost.value ? 'accounts.lostConsequence' : 'accounts.unlinkConsequence', names)}</p>
    </FormDialog>
  );
}
