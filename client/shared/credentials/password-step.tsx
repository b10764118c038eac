import type { ReactNode } from 'react';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { PasswordForm } from './password-form.tsx';
import { useCredentialTexts } from './texts.ts';

/** The end of a sign-up or a reset. Through a shared address it says why no password can be chosen. */
export default function PasswordStep({ onDone }: { onDone: () => void }): ReactNode {
  const t = useCredentialTexts();
  const isShared = useSession().viewer?.isShared;
  return (
    <div className="grid gap-4">
      <p>{t(isShared ? 'password.notSet' : 'password.choose')}</p>
      <PrivateOnly next="/">
        <PasswordForm onSaved={onDone} />
      </PrivateOnly>
      <Button variant="quiet" onClick={onDone}>
        {t('notNow')}
      </Button>
    </div>
  );
}
