import type { ReactNode } from 'react';
import type { Channel } from '#generated/inbox.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useInboxTexts } from './texts.ts';

export function ProviderNotice({ channel }: { channel: Channel }): ReactNode {
  const t = useInboxTexts();
  const { sendsEmail, sendsTexts } = useChurch();
  const unsent = useUnsent();
  return (channel === 'email' ? sendsEmail : sendsTexts) ? null : <Notice>{unsent(t(`noProvider.${channel}`))}</Notice>;
}
