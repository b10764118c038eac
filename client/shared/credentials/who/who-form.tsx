import { useState, type ReactNode } from 'react';
import { useCodeSignInMutation, useLinkSignInMutation, type RedeemedFragment } from '#generated/credentials.ts';
import type { MutationAnswer } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import type { FinishSignIn, Proof } from '../pending-sign-in.ts';
import { useWhoTexts } from './texts.ts';

type Choice = NonNullable<RedeemedFragment['choices']>[number];

interface Props {
  choices: Choice[];
  proof: Proof;
  onAnswer: FinishSignIn;
  onBack: () => void;
}

export function WhoForm({ choices, proof, onAnswer, onBack }: Props): ReactNode {
  const t = useWhoTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [byCode, withCode] = useCodeSignInMutation();
  const [byLink, withLink] = useLinkSignInMutation();
  const [isOther, setOther] = useState(false);
  const send = (who: {
    choiceId?: string;
    newName?: string;
  }): Promise<MutationAnswer<Record<string, RedeemedFragment>>> =>
    'token' in proof
      ? withLink({ ...proof, ...who }, { refetch: false })
      : withCode({ ...proof, ...who }, { refetch: false });
  const form = useForm({ initial: { newName: '' }, send, onSuccess: onAnswer });

  async function choose(choiceId: string): Promise<void> {
    const answer = await act(send({ choiceId }));
    if (answer) onAnswer(answer);
  }

  function detailOf({ name, hint, isNew, needsSecondCode }: Choice): string | null {
    if (isNew) return t('isNew');
    if (needsSecondCode && hint) return t(name ? 'signsInWith' : 'gaveThis', { hint });
    return hint && t(/^\d+$/.test(hint) ? 'born' : 'alsoHas', { hint });
  }

  if (isOther) {
    return (
      <Form form={form}>
        <p>{t('otherHint')}</p>
        <TextField {...form.field('newName')} label={common('fullName')} autoComplete="name" autoFocus />
        <SubmitButton form={form}>{t('create')}</SubmitButton>
        <Button variant="quiet" onClick={() => setOther(false)}>
          {common('back')}
        </Button>
      </Form>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-3">
      <h2 className="text-3xl outline-none" tabIndex={-1} ref={focus}>
        {t('title')}
      </h2>
      <p className="text-soft mb-1">{t('hint')}</p>
      {choices.map((choice) => (
        <button
          key={choice.id}
          type="button"
          disabled={byCode.fetching || byLink.fetching}
          className="border-line hover:border-ink rounded-2xl border-2 bg-white px-5 py-4 text-left"
          onClick={() => void choose(choice.id)}
        >
          <span className="font-display block text-xl">{choice.name ?? t('nameless')}</span>
          <span className="text-soft text-base">{detailOf(choice)}</span>
        </button>
      ))}
      <Button className="mt-2" onClick={() => setOther(true)}>
        {t('other')}
      </Button>
      <Button variant="quiet" onClick={onBack}>
        {t('startAgain')}
      </Button>
    </div>
  );
}

function focus(heading: HTMLElement | null): void {
  heading?.focus();
}
