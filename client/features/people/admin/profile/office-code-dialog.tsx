import { useState, type ReactNode } from 'react';
import { useOfficeCodeCreateMutation } from '#generated/people-changes.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { usePeopleTexts } from '../texts.ts';

interface Props {
  accountId: string;
  name: string;
  onClose: () => void;
}

export function OfficeCodeDialog({ accountId, name, onClose }: Props): ReactNode {
  const t = usePeopleTexts();
  const [, create] = useOfficeCodeCreateMutation();
  const [code, setCode] = useState<string | null>(null);
  const form = useForm({ initial: {}, send: () => create({ accountId }), onSuccess: (made) => setCode(made.code) });
  const title = t('accounts.code.title', { name });
  if (!code) {
    return (
      <FormDialog title={title} form={form} submitLabel={t('accounts.code.create')} onClose={onClose}>
        <p>{t('accounts.code.explanation', { name })}</p>
      </FormDialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p role="status" className="bg-sand font-display rounded-2xl py-5 text-center text-4xl tracking-[0.15em]">
        {code}
      </p>
      <p className="mt-4">{t('accounts.code.steps', { name })}</p>
    </Dialog>
  );
}
