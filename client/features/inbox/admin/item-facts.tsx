import { ClipboardList, Phone, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InboxDetailFragment } from '#generated/inbox.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { useFollowUpTexts } from '#shared/follow-up/texts.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { buttonClass, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { inboxOf } from './inboxes.ts';
import { useInboxTexts } from './texts.ts';

export function ItemFacts({ item }: { item: InboxDetailFragment }): ReactNode {
  const t = useInboxTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { can } = useAdmin();
  const { subject, startsAt, adults, children, joinPath, meetingWay, person, message, rosterPath } = item;
  const { email, phone, language } = item.recipient;
  const followUp = useFollowUpTexts();
  const isFollowUp = inboxOf(item) === 'followUps';
  const party = [adults && t('adults', { count: adults }), children && t('children', { count: children })];
  const facts: [label: string, value: string | null | false][] = [
    [
      isFollowUp ? followUp('title') : t(item.kind === 'visit' ? 'service' : 'signedUpFor'),
      subject && (startsAt ? `${subject} · ${format.instant(startsAt)}` : subject),
    ],
    [followUp('amount'), item.cents !== null && formatDollars(item.cents)],
    [t('party'), item.partySize ? t('places', { count: item.partySize }) : party.filter(Boolean).join(', ')],
    [t('ages'), item.childrenAges],
    [t('joinPathLabel'), joinPath && t(`joinPath.${joinPath}`)],
    [t('wayLabel'), meetingWay && t(`way.${meetingWay}`)],
    [t('availability'), item.availability],
    [common('email'), email],
    [common('phone'), phone && formatPhone(phone)],
    [t('recipient.givenEmail'), item.email !== email && item.email],
    [t('recipient.givenPhone'), item.phone !== phone && item.phone && formatPhone(item.phone)],
    [common('language'), t(`language.${language}`)],
    [t('textNews'), item.wantsTexts && t('askedFor')],
  ];
  return (
    <Card title={t('details')}>
      {message && (
        <blockquote
          lang={isFollowUp ? undefined : item.language}
          className="border-clay mb-5 border-l-2 pl-4 whitespace-pre-wrap"
        >
          {message}
        </blockquote>
      )}
      <dl className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,13rem),1fr))] gap-x-6 gap-y-3 leading-snug">
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt className="text-soft text-sm">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <div className="mt-5 flex flex-wrap gap-2 empty:hidden">
        {phone && (
          <a href={`tel:${phone}`} className={buttonClass({ isSmall: true })}>
            <Phone className="size-4.5" /> {t('call')}
          </a>
        )}
        {rosterPath && can('admin:events') && (
          <ButtonLink isSmall to={rosterPath}>
            <ClipboardList className="size-4.5" /> {t('openRoster')}
          </ButtonLink>
        )}
        {person && can('admin:people') && (
          <ButtonLink isSmall to={`/admin/members/${person.id}`}>
            <UserRound className="size-4.5" /> {t('openPerson')}
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}
