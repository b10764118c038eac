import { Lock, Mail, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InboxDetailFragment } from '#generated/inbox.ts';
import { useFormat } from '#shared/format.ts';
import { Badge, type Tone } from '#shared/ui/notice.tsx';
import { spellAddress } from './recipient-notices.tsx';
import { useInboxTexts } from './texts.ts';

type Entry = InboxDetailFragment['thread'][number];

const ICONS = { email: Mail, text: MessageSquareText, note: Lock };

const LOOKS: Record<Entry['kind'], string> = {
  received: 'bg-sand mr-6 rounded-bl-md sm:mr-16',
  reply: 'bg-ink/5 ml-6 rounded-br-md sm:ml-16',
  automatic: 'border-line text-soft ml-6 rounded-br-md border sm:ml-16',
  note: 'border-gold bg-gold/12 border border-dashed',
};

const TONES: Partial<Record<NonNullable<Entry['delivery']>['status'], Tone>> = {
  sent: 'success',
  delivered: 'success',
  failed: 'error',
  uncertain: 'error',
  withheld: 'error',
};

export function Thread({ item }: { item: InboxDetailFragment }): ReactNode {
  const t = useInboxTexts();
  const format = useFormat();
  if (item.thread.length === 0) return null;
  return (
    <ol className="border-line mb-6 grid grid-cols-1 gap-3 border-b pb-6 last:mb-0 last:border-0 last:pb-0">
      {item.thread.map(({ id, kind, channel, address, body, authorName, createdAt, delivery }) => {
        const Icon = ICONS[channel ?? 'note'];
        return (
          <li key={id} className={`rounded-2xl px-4 py-3 text-base ${LOOKS[kind]}`}>
            <p className="text-soft mb-1 flex gap-2 text-sm">
              <Icon className="mt-0.5 size-4" />
              <span className="min-w-0">
                <strong className="font-semibold">
                  {authorName ?? (kind === 'received' ? item.name : t('automatic'))}
                </strong>
                {[
                  '',
                  t(`way.${channel ?? 'note'}`),
                  ...(address ? [spellAddress(address)] : []),
                  format.instant(createdAt),
                ].join(' · ')}
              </span>
            </p>
            <p className="whitespace-pre-wrap">{body}</p>
            {delivery && (
              <p className="text-soft mt-2 text-sm">
                <Badge tone={TONES[delivery.status]}>{delivery.label}</Badge> {delivery.explanation}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
