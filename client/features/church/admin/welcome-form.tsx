import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useChurchUpdateMutation, type ChurchInput } from '#generated/church-settings.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useChurchAdminTexts } from './texts.ts';

interface Props<Values> {
  initial: Values;
  version: number;
  next: string;
  children: (form: FormState<Values>) => ReactNode;
}

/** Saves one part of the church's details, and leads on to the next step. */
export function WelcomeForm<Values extends ChurchInput>({
  initial,
  version,
  next,
  children,
}: Props<Values>): ReactNode {
  const t = useChurchAdminTexts();
  const navigate = useNavigate();
  const [, update] = useChurchUpdateMutation();
  const form = useForm({
    initial,
    version,
    send: (input, opened) => update({ input, version: opened }),
    onSuccess: () => navigate(next),
  });
  return (
    <Form form={form}>
      {children(form)}
      <div className="flex flex-wrap justify-end gap-3">
        <ButtonLink to={next} variant="quiet">
          {t('welcome.skip')}
        </ButtonLink>
        <SubmitButton form={form}>{t('welcome.save')}</SubmitButton>
      </div>
      {form.isDirty && <UnsavedWarning />}
    </Form>
  );
}
