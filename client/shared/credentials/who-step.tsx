import type { ReactNode } from 'react';
import { CodeForm } from './code-form.tsx';
import { pendingRequest, rememberRequest, type FinishSignIn, type SignInAnswer } from './pending-sign-in.ts';
import { useWhoTexts } from './who/texts.ts';
import { WhoForm } from './who/who-form.tsx';

interface Props {
  answer: SignInAnswer;
  onAnswer: FinishSignIn;
  onBack: () => void;
}

/** Asks who is signing in, then for the second code if the chosen account needs one. */
export default function WhoStep({ answer: { choices, secondCode, proof }, onAnswer, onBack }: Props): ReactNode {
  const t = useWhoTexts();
  if (secondCode) {
    return (
      <div className="grid gap-4">
        <p>{t('secondCode')}</p>
        <CodeForm
          request={{ requestId: secondCode.requestId, address: secondCode.sentTo }}
          onSignedIn={onAnswer}
          onBack={onBack}
        />
      </div>
    );
  }
  const proceed: FinishSignIn = (next) => {
    if (next.secondCode) rememberRequest(next.secondCode.requestId, pendingRequest('/').next);
    onAnswer(next);
  };
  return choices && proof && <WhoForm choices={choices} proof={proof} onAnswer={proceed} onBack={onBack} />;
}
