import { useState, type ReactNode } from 'react';
import {
  useAddressChangeConfirmMutation,
  useAddressChangeRequestMutation,
  useAddressClaimMutation,
} from '#generated/account.ts';
import { useMessagePreferencesQuery, useMessagePreferencesUpdateMutation } from '#generated/message-preferences.ts';
import { useAction } from '#shared/api/use-action.ts';
import { CodeField, SentNotice } from '#shared/credentials/code-form.tsx';
import { CurrentPasswordField } from '#shared/credentials/password-form.tsx';
import type { CodeRequest } from '#shared/credentials/pending-sign-in.ts';
import { formatPhone } from '#shared/format.ts';
import { CheckboxField, EmailField, PhoneField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAccountTexts } from '../texts.ts';
import type { ProfileProps } from './profile-card.tsx';

interface Change {
  kind: 'email' | 'phone';
  title: string;
  suggestion: string;
}

function ChangeDialog({ kind, title, suggestion, onClose }: Change & { onClose: () => void }): ReactNode {
  const t = useAccountTexts();
  const common = useCommonTexts();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, ask] = useAddressChangeRequestMutation();
  const [, confirm] = useAddressChangeConfirmMutation();
  const [request, setRequest] = useHistoryState<CodeRequest>('addressRequest');
  const addressForm = useForm({
    initial: { email: '', phone: suggestion, currentPassword: '' },
    send: (values) => stepUp(() => ask({ input: { [kind]: values[kind], currentPassword: values.currentPassword } })),
    onSuccess: ({ requestId }, values) => setRequest({ requestId: requestId ?? '', address: values[kind] }),
  });
  const act = useAction();
  const [, savePreferences] = useMessagePreferencesUpdateMutation();
  const preferences = useMessagePreferencesQuery()[0].data?.viewer.messagePreferences;
  // A yes to texts was given for the old number, so she is asked about the new one.
  const [answer, setAnswer] = useState<boolean>();
  const asksTexts = kind === 'phone' && Boolean(preferences);
  const wantsTexts = asksTexts && (answer ?? preferences?.wantsTexts ?? false);
  const codeForm = useForm({
    initial: { code: '' },
    send({ code }) {
      setAnswer(wantsTexts);
      return stepUp(() => confirm({ requestId: request?.requestId ?? '', code }));
    },
    async onSuccess() {
      showToast({ title: common('saved') });
      if (asksTexts) await act(savePreferences({ input: { wantsTexts } }));
      onClose();
    },
  });
  if (request) {
    return (
      <FormDialog title={title} form={codeForm} submitLabel={t('address.confirm')} onClose={onClose}>
        <SentNotice address={request.address} hasLink={false} />
        <CodeField {...codeForm.field('code')} autoFocus />
        {asksTexts && (
          <CheckboxField
            name="wantsTexts"
            value={wantsTexts}
            onChange={setAnswer}
            problems={[]}
            label={t('address.texts')}
            hint={t('address.textsHint')}
          />
        )}
        {stepUpDialog}
      </FormDialog>
    );
  }
  return (
    <FormDialog title={title} form={addressForm} submitLabel={t('address.send')} onClose={onClose}>
      {kind === 'email' ? (
        <EmailField {...addressForm.field('email')} />
      ) : (
        <PhoneField {...addressForm.field('phone')} />
      )}
      <CurrentPasswordField {...addressForm.field('currentPassword')} />
      {stepUpDialog}
    </FormDialog>
  );
}

export function AddressCard({ profile }: ProfileProps): ReactNode {
  const t = useAccountTexts();
  const common = useCommonTexts();
  const [change, setChange] = useHistoryState<Change>('addressChange');
  const act = useAction();
  const [, claim] = useAddressClaimMutation();
  const changes = (['email', 'phone'] as const).map((kind): Change => {
    const suggestion = kind === 'phone' ? formatPhone(profile.unverifiedPhone ?? '') : '';
    const title = suggestion ? t('address.verifyPhone') : t(`address.${kind}.${profile[kind] ? 'change' : 'add'}`);
    return { kind, suggestion, title };
  });
  return (
    <Card title={t('address.title')} description={t('address.description')}>
      <ul className="grid gap-4">
        {changes.map((each) => (
          <li key={each.kind} className="flex flex-wrap items-center justify-between gap-3">
            <p className="leading-snug">
              <span className="text-soft block text-sm">{common(each.kind)}</span>
              {formatPhone(profile[each.kind] ?? '') || each.suggestion || t('address.none')}{' '}
              {each.suggestion && <Badge>{t('address.unverified')}</Badge>}
            </p>
            <Button isSmall onClick={() => setChange(each)}>
              {each.title}
            </Button>
            {profile.sharedAddresses.includes(profile[each.kind] ?? '') && (
              <p className="text-soft w-full text-base">
                {t('address.shared')}{' '}
                <button
                  type="button"
                  className="link tap"
                  onClick={() => void act(claim({ input: { [each.kind]: profile[each.kind] } }), common('saved'))}
                >
                  {t('address.claim')}
                </button>
              </p>
            )}
          </li>
        ))}
      </ul>
      {change && <ChangeDialog {...change} onClose={() => setChange(undefined)} />}
    </Card>
  );
}
