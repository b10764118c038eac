import { useState, type ReactNode } from 'react';
import { useClassGuestEnrollMutation, type TermFragment } from '#generated/classes.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { BLANK_CONTACT, ContactFields, type Contact } from '#shared/contact/contact-fields.tsx';
import { formatPhone } from '#shared/format.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useWaitlistTexts } from '#shared/waitlist/texts.ts';
import { useClassTexts } from '../texts.ts';

export default function GuestDialog({ term, onClose }: { term: TermFragment; onClose: () => void }): ReactNode {
  const t = useClassTexts();
  const waitlist = useWaitlistTexts();
  const common = useCommonTexts();
  const { sendsEmail, sendsTexts, phone } = useChurch();
  const unsent = useUnsent();
  const [, enroll] = useClassGuestEnrollMutation();
  const [sent, setSent] = useState<Contact & { isWaiting: boolean }>();
  const joinsWaitlist = term.placesLeft === 0;
  const form = useForm({
    initial: BLANK_CONTACT,
    send: (input) => enroll({ termId: term.id, input, joinsWaitlist }),
    onSuccess: (_, contact) => setSent({ ...contact, isWaiting: joinsWaitlist }),
  });
  if (sent) {
    const email = sent.email.trim();
    return (
      <Dialog title={t(sent.isWaiting ? 'guest.waiting' : 'guest.done', { name: sent.firstName })} onClose={onClose}>
        {sent.isWaiting && <p className="mb-3">{waitlist('promise')}</p>}
        {(email ? sendsEmail : sendsTexts) ? (
          <p>
            {t(sent.isWaiting ? 'guest.turnSent' : 'guest.linkSent', { address: email || sent.phone })}{' '}
            {!email && t('guest.ifStopped')}
          </p>
        ) : (
          <Notice>{unsent(t('guest.notSent'))}</Notice>
        )}
        <p className="text-soft mt-3 text-base">{t('guest.ifMissing', { phone: formatPhone(phone) })}</p>
        <Button variant="primary" className="mt-5" onClick={onClose}>
          {common('close')}
        </Button>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={term.event.title}
      form={form}
      submitLabel={joinsWaitlist ? waitlist('join') : t('enroll')}
      onClose={onClose}
    >
      <ContactFields field={form.field} hint={t('guest.hint')} />
      <TextAreaField isOptional rows={2} label={t('guest.message')} {...form.field('message')} />
    </FormDialog>
  );
}
