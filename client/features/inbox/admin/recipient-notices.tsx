import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Channel, InboxDetailFragment } from '#generated/inbox.ts';
import { formatPhone } from '#shared/format.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useInboxTexts } from './texts.ts';

type Addresses = Pick<InboxDetailFragment, 'email' | 'phone'> & { isHomePhone?: boolean };

export const addressFor = ({ email, phone, isHomePhone }: Addresses, channel: Channel): string | null =>
  channel === 'email' ? email : isHomePhone ? null : phone;

export const spellAddress = (address: string): string => (address.includes('@') ? address : formatPhone(address));

/** Says why nothing can go to an address, or to the person at all. */
export function ClosedWays({ item: { recipient, status, person } }: { item: InboxDetailFragment }): ReactNode {
  const t = useInboxTexts();
  const { email, phone, held } = recipient;
  if (person?.status === 'deceased') return <Notice>{t('recipient.deceased')}</Notice>;
  if (held.length === 0) return !email && !phone && <Notice>{t('recipient.none')}</Notice>;
  return (
    <Notice>
      {t(`recipient.held.${held.length > 1 ? 'both' : (held[0] ?? 'email')}`)}{' '}
      {status === 'new' || status === 'inProgress' ? (
        <Link to="/admin/confirmations" className="link">
          {t('recipient.confirm')}
        </Link>
      ) : (
        t('recipient.reopen')
      )}
    </Notice>
  );
}

/** The person may have had a reason to give another address, so whoever writes is told of it. */
export function OtherAddress({ item, channel }: { item: InboxDetailFragment; channel: Channel }): ReactNode {
  const t = useInboxTexts();
  const [given, present] = [addressFor(item, channel), addressFor(item.recipient, channel)];
  if (!given || !present || given === present) return null;
  return <Notice>{t('recipient.other', { given: spellAddress(given), present: spellAddress(present) })}</Notice>;
}
