import type { ReactNode } from 'react';
import { useNameSaveMutation } from '#generated/credentials.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { useCredentialTexts } from './texts.ts';

/** Asks for a name, since an account made by a code or a link has none to show on its RSVPs and prayers. */
export default function NameForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useCredentialTexts();
  const common = useCommonTexts();
  const [, save] = useNameSaveMutation();
  const form = useForm({ initial: { fullName: '' }, send: (values) => save(values), onSuccess: onDone });
  return (
    <Form form={form}>
      <p>{t('name.ask')}</p>
      <TextField {...form.field('fullName')} label={common('fullName')} autoComplete="name" autoFocus />
      <SubmitButton form={form}>{common('save')}</SubmitButton>
      <Button variant="quiet" onClick={onDone}>
        {t('notNow')}
      </Button>
    </Form>
  );
}
