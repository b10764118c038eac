import { lazy, Suspense, useEffect, useEffectEvent, type ReactNode } from 'react';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { useSession } from '#shared/session/session.tsx';
import { store } from '#shared/storage.ts';
import { Skeleton } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useCredentialTexts } from './texts.ts';
import type { FinishSignIn } from './pending-sign-in.ts';
import { useSecondStep } from './use-second-step.tsx';

const NameForm = lazy(() => import('./name-form.tsx'));
const PasswordStep = lazy(() => import('./password-step.tsx'));

/**
 * The common end of every way of signing in. While `lastStep` is set, show it instead of the form:
 * it asks for any second factor, waits for the session and, when they are missing, asks for a password and a member's name.
 */
export function useSignIn(onDone: () => void, onStartAgain: () => void): { finish: FinishSignIn; lastStep: ReactNode } {
  const t = useCredentialTexts();
  const { signIn, status, viewer } = useSession();
  const [reached, setStep] = useHistoryState<'password' | 'name' | 'done'>('signInStep');
  // The history may remember a step of a session that has since ended.
  const step = status === 'member' || status === 'loading' ? reached : undefined;
  const leave = useEffectEvent(onDone);
  const asksName = step === 'name' && viewer?.fullName === null && !viewer.isStaff;
  const isOver = step !== undefined && step !== 'password' && status !== 'loading' && !asksName;
  const welcome = useEffectEvent(() =>
    showToast({ title: t('welcomeBack.title'), description: t('welcomeBack.description') }),
  );
  useEffect(() => {
    if (!isOver) return;
    store('pendingSignIn', null);
    welcome();
    leave();
  }, [isOver]);

  const enter: FinishSignIn = ({ accessToken, needsPassword }) => {
    if (!accessToken) return;
    signIn(accessToken);
    setStep(needsPassword ? 'password' : 'name');
  };
  const { finish, secondStep } = useSecondStep(enter, onStartAgain);

  if (secondStep) return { finish, lastStep: secondStep };
  if (!asksName && (step !== 'password' || status === 'loading')) return { finish, lastStep: step && <Skeleton /> };
  const lastStep = (
    <Suspense fallback={<Skeleton />}>
      {asksName ? <NameForm onDone={() => setStep('done')} /> : <PasswordStep onDone={() => setStep('name')} />}
    </Suspense>
  );
  return { finish, lastStep };
}
