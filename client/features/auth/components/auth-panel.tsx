import { lazy, Suspense, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { CodeForm } from '#shared/credentials/code-form.tsx';
import { PasskeySignIn } from '#shared/credentials/passkey-sign-in.tsx';
import { rememberRequest, type CodeRequest } from '#shared/credentials/pending-sign-in.ts';
import { useSignIn } from '#shared/credentials/use-sign-in.tsx';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { Tabs } from '#shared/ui/tabs.tsx';
import { useAuthTexts } from '../texts.ts';
import type { Channel } from './address-field.tsx';
import { CodeRequestForm } from './code-request-form.tsx';
import { GuestButton } from './guest-button.tsx';

const PasswordSignInForm = lazy(() => import('./password-sign-in-form.tsx'));
const SignUpForm = lazy(() => import('./sign-up-form.tsx'));

type Tab = 'guest' | 'signIn' | 'magicLink' | 'signUp';

interface Props {
  /** Where an emailed link leads afterwards. */
  next: string;
  onSignedIn: () => void;
  onGuest: () => void;
}

export function AuthPanel({ next, onSignedIn, onGuest }: Props): ReactNode {
  const t = useAuthTexts();
  const { status } = useSession();
  const { sendsTexts } = useChurch();
  const [chosen, onChannel] = useState<Channel>();
  const [hasForgotten, setForgotten] = useState(false);
  const [linkRequest, setLinkRequest] = useHistoryState<CodeRequest>('linkRequest');
  const [confirmation, setConfirmation] = useHistoryState<CodeRequest>('confirmation');
  const [tab, setTab] = useState<Tab>(confirmation && !linkRequest ? 'signIn' : 'magicLink');
  const [isConfirming, setConfirming] = useState(Boolean(confirmation));
  const { finish, lastStep } = useSignIn(onSignedIn, () => {
    setLinkRequest(undefined);
    setConfirmation(undefined);
  });
  // A texted code is the easiest way in, and a mobile is more often one person's than a mailbox is.
  const choice = { channel: chosen ?? (tab === 'magicLink' && sendsTexts ? 'phone' : 'email'), onChannel };

  // The emailed link may have been opened in another tab.
  const leave = useEffectEvent(onSignedIn);
  const isAlreadyIn = status === 'member' && !lastStep;
  useEffect(() => {
    if (isAlreadyIn) leave();
  }, [isAlreadyIn]);

  function awaitConfirmation(request: CodeRequest): void {
    rememberRequest(request.requestId, next);
    setConfirmation(request);
    setConfirming(true);
    setForgotten(false);
    setTab('signIn');
  }

  function awaitLink(request: CodeRequest): void {
    rememberRequest(request.requestId, next);
    setLinkRequest(request);
  }

  function signInTab(): ReactNode {
    if (confirmation && isConfirming)
      return <CodeForm request={confirmation} onSignedIn={finish} onBack={() => setConfirming(false)} />;
    if (hasForgotten)
      return (
        <CodeRequestForm {...choice} isPasswordReset onSent={awaitConfirmation} onBack={() => setForgotten(false)} />
      );
    return (
      <div className="grid gap-2">
        <PasswordSignInForm {...choice} onSignedIn={finish} onForgot={() => setForgotten(true)} />
        <PasskeySignIn onSignedIn={finish} />
        {confirmation && (
          <Button isSmall onClick={() => setConfirming(true)}>
            {t('signUp.enterCode')}
          </Button>
        )}
      </div>
    );
  }

  if (lastStep) return lastStep;
  const tabs = {
    guest: t('tabs.guest'),
    signIn: t('tabs.signIn'),
    magicLink: t('tabs.magicLink'),
    signUp: t('tabs.signUp'),
  };
  return (
    <Tabs label={t('tabs.label')} tabs={tabs} selected={tab} onSelect={setTab}>
      {tab === 'guest' && (
        <div className="grid gap-5">
          <p className="text-soft">{t('guest.description')}</p>
          <GuestButton isPrimary onDone={onGuest} />
        </div>
      )}
      {tab === 'magicLink' && !linkRequest && (
        <div className="grid gap-5">
          <CodeRequestForm {...choice} onSent={awaitLink} />
          <PasskeySignIn onSignedIn={finish} />
        </div>
      )}
      {tab === 'magicLink' && linkRequest && (
        <CodeForm request={linkRequest} onSignedIn={finish} onBack={() => setLinkRequest(undefined)} />
      )}
      <Suspense fallback={<Skeleton />}>
        {tab === 'signIn' && signInTab()}
        {tab === 'signUp' && <SignUpForm {...choice} onSent={awaitConfirmation} />}
      </Suspense>
    </Tabs>
  );
}
