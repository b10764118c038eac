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
import { useClassTexts } from '../texts.ts';

export default function GuestDialog({ term, onClose }: { term: TermFragment; onClose: () => void }): ReactNode {
  const t = useClassTexts();
  const common = useCommonTexts();
  const { sendsEmail, sendsTexts, phone } = useChurch();
  const unsent = useUnsent();
  const [, enroll] = useClassGuestEnrollMutation();
  const [sent, setSent] = useState<Contact>();
  const form = useForm({
    initial: BLANK_CONTACT,
    send: (input) => enroll({ termId: term.id, input }),
    onSuccess: (_, contact) => setSent(contact),
  });
  if (sent) {
    const email = sent.email.trim();
    return (
      <Dialog title={t('guest.done', { name: sent.firstName })} onClose={onClose}>
        {(email ? sendsEmail : sendsTexts) ? (
          <p>
            {t('guest.linkSent', { address: email || sent.phone })} {!email && t('guest.ifStopped')}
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
    <FormDialog title={term.event.title} form={form} submitLabel={t('enroll')} onClose={onClose}>
      <ContactFields field={form.field} hint={t('guest.hint')} />
      <TextAreaField isOptional rows={2} label={t('guest.message')} {...form.field('message')} />
    </FormDialog>
  );
}
