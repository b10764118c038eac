import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWelcomeCodeRedeemMutation } from '#generated/approval.ts';
import { useViewerQuery } from '#generated/session.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useSession } from '#shared/session/session.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useApprovalTexts } from './texts.ts';
import { useScannedCode } from './use-scanned-code.ts';

function CodeForm({ isFirst }: { isFirst: boolean }): ReactNode {
  const t = useApprovalTexts();
  const [, redeem] = useWelcomeCodeRedeemMutation();
  const form = useForm({
    initial: { code: '' },
    send: (input) => redeem(input),
    onSuccess: () => showToast({ title: t('redeemed') }),
  });
  return (
    <div className="card">
      <h2 className="card-title">{t('sooner')}</h2>
      <p className="text-soft mt-1 mb-4 text-base">
        {t('scan')} {isFirst && t('scannedElsewhere')}
      </p>
      <Form form={form}>
        <TextField
          label={t('code')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.field('code')}
        />
        <SubmitButton form={form}>{t('redeem')}</SubmitButton>
      </Form>
    </div>
  );
}

/** Shown in place of a page until the member is approved, and then replaced automatically. */
export default function WaitingState({ isCodeFirst = false }: { isCodeFirst?: boolean }): ReactNode {
  const t = useApprovalTexts();
  const { phone } = useChurch();
  const status = useSession().viewer?.approvalStatus === 'declined' ? 'declined' : 'waiting';
  usePolling(useViewerQuery()[1], 20);
  useScannedCode();
  const codeForm = status === 'waiting' && <CodeForm isFirst={isCodeFirst} />;
  const columns = isCodeFirst && codeForm ? 'md:grid-cols-[24rem_minmax(0,1fr)]' : 'md:grid-cols-[minmax(0,1fr)_24rem]';
  return (
    <section className={`shell grid grid-cols-1 items-start gap-x-16 gap-y-8 pt-10 pb-16 ${columns}`}>
      {isCodeFirst && codeForm}
      <div className="measure">
        <h2 className="text-3xl">{t(`${status}.title`)}</h2>
        <p className="mt-4">{t(`${status}.description`)}</p>
        <p className="text-soft mt-3">{t('meanwhile')}</p>
        <a href={`tel:${phone}`} className="link tap mt-3">
          <Phone className="size-5" /> <span className="min-w-0">{t('call', { phone: formatPhone(phone) })}</span>
        </a>
      </div>
      {!isCodeFirst && codeForm}
    </section>
  );
}
