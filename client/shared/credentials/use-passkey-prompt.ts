import { CombinedError } from 'urql';
import { usePasskeyChallengeCreateMutation } from '#generated/credentials.ts';
import type { MutationAnswer } from '#shared/api/outcome.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { useCredentialTexts } from './texts.ts';
import type * as WebAuthn from './webauthn.ts';

type Json = Record<string, unknown>;
type Begun = MutationAnswer<Record<string, { options: Json | null }>>;
type Finish<Data> = (response: Json) => Promise<MutationAnswer<Data>>;

interface PasskeyPrompt {
  createPasskey: <Data>(begun: Begun, finish: Finish<Data>) => Promise<MutationAnswer<Data>>;
  signWithPasskey: <Data>(finish: Finish<Data>) => Promise<MutationAnswer<Data>>;
}

/** Runs a mutation, the browser's passkey prompt and a second mutation. A failure of any comes back as a form error. */
export function usePasskeyPrompt(): PasskeyPrompt {
  const t = useCredentialTexts();
  const common = useCommonTexts();
  const [, createChallenge] = usePasskeyChallengeCreateMutation();
  const failure = (message: string): MutationAnswer<never> => ({
    error: new CombinedError({ graphQLErrors: [message] }),
  });

  async function prompt<Data>(
    begun: Begun,
    ask: (library: typeof WebAuthn, optionsJSON: never) => Promise<object>,
    finish: Finish<Data>,
  ): Promise<MutationAnswer<Data>> {
    const options = Object.values(begun.data ?? {})[0]?.options;
    if (!options) return begun as MutationAnswer<never>;
    const library = await import('./webauthn.ts').catch(() => undefined);
    if (!library) return failure(common('noConnection'));
    return ask(library, options as never).then(
      (response) => finish({ ...response }),
      ({ name }: Error) => failure(t(name === 'InvalidStateError' ? 'passkey.alreadyAdded' : 'passkey.notUsed')),
    );
  }

  return {
    createPasskey: (begun, finish) =>
      prompt(begun, (library, optionsJSON) => library.startRegistration({ optionsJSON }), finish),
    signWithPasskey: async (finish) =>
      prompt(
        await createChallenge({}, { refetch: false }),
        (library, optionsJSON) => library.startAuthentication({ optionsJSON }),
        finish,
      ),
  };
}
