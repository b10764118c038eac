import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { WayInOutcomeFragment } from '#generated/ways-in.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import type { Contact } from '#shared/contact/contact-fields.tsx';
import { formatPhone } from '#shared/format.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useVisitTexts } from '../texts.ts';

export interface Sent {
  receipt: WayInOutcomeFragment['receipt'];
  contact: Contact;
}

function DeliveryNote({ receipt, contact }: Sent): ReactNode {
  const t = useVisitTexts();
  const { sendsEmail, sendsTexts, phone } = useChurch();
  const unsent = useUnsent();
  const channels = receipt?.confirmedBy ?? [];
  if (channels.length === 0) return <Notice>{t('notConfirmed', { phone: formatPhone(phone) })}</Notice>;
  return channels.map((channel) =>
    (channel === 'email' ? sendsEmail : sendsTexts) ? (
      <p key={channel} className="text-soft text-base">
        {t(`confirmedBy.${channel}`, { address: channel === 'email' ? contact.email : contact.phone })}
      </p>
    ) : (
      <Notice key={channel}>{unsent(t(`notSent.${channel}`))}</Notice>
    ),
  );
}

/** Replaces the form, and takes the focus. */
export function Confirmation({ title, sent, children }: { title: string; sent: Sent; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.parentElement?.scrollIntoView();
  }, []);
  return (
    <div className="grid grid-cols-1 gap-5">
      <span className="arch bg-sage grid h-18 w-14 place-items-center rounded-b-lg pt-2 text-white">
        <Check className="size-7" />
      </span>
      <h3 ref={heading} tabIndex={-1} className="text-3xl">
        {title}
      </h3>
      {children}
      <DeliveryNote {...sent} />
    </div>
  );
}
