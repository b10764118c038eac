import { useState, type ReactNode } from 'react';
import { useMessageRegistrationsMutation, type RosterDateFragment } from '#generated/event-registrations.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { CheckboxField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useEventAdminTexts } from '../texts.ts';

export function MessageDialog({ date, onClose }: { date: RosterDateFragment; onClose: () => void }): ReactNode {
  const t = useEventAdminTexts();
  const { sendsEmail, sendsTexts } = useChurch();
  const unsent = useUnsent();
  const [, message] = useMessageRegistrationsMutation();
  const [result, setResult] = useState<{ reached: number | null; unreachable: string[] | null }>();
  const form = useForm({
    initial: { text: bothLanguages(), withWaitlist: false },
    send: (values) => message({ dateId: date.id, ...values }),
    onSuccess: (payload) => setResult(payload),
  });
  const warning = !(sendsEmail && sendsTexts) && (
    <Notice>{unsent(t(sendsEmail ? 'message.noTexts' : 'message.noEmail'))}</Notice>
  );
  if (result) {
    return (
      <Dialog title={t('message.title')} onClose={onClose}>
        <div className="grid gap-3">
          <Notice tone="success" role="status">
            {t('message.done', { count: result.reached ?? 0 })}
          </Notice>
          {warning}
          {Boolean(result.unreachable?.length) && (
            <p>{t('message.unreachable', { names: result.unreachable?.join(', ') ?? '' })}</p>
          )}
        </div>
      </Dialog>
    );
  }
  return (
    <FormDialog isWide title={t('message.title')} submitLabel={t('message.send')} form={form} onClose={onClose}>
      <p className="text-soft">{t('message.description')}</p>
      {warning}
      <TranslatedField {...form.field('text')} label={t('message.text')} isLong />
      {date.tally.waitlisted > 0 && <CheckboxField {...form.field('withWaitlist')} label={t('message.withWaitlist')} />}
    </FormDialog>
  );
}
