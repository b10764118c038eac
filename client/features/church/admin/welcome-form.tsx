import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useChurchUpdateMutation, type ChurchInput } from '#generated/church-settings.ts';
import { PageEditor } from '#shared/admin/editor.tsx';
import type { FormState } from '#shared/forms/use-form.ts';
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
  return (
    <PageEditor
      {...{ item: { version }, initial, children }}
      update={useChurchUpdateMutation()}
      submitLabel={t('welcome.save')}
      extraAction={
        <ButtonLink to={next} variant="quiet">
          {t('welcome.skip')}
        </ButtonLink>
      }
      onSaved={() => navigate(next)}
    />
  );
}
