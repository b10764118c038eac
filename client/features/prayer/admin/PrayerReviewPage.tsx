import { ArrowLeft, Mail, Phone, SearchX, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import {
  usePrayerEntryTakeDownMutation,
  usePrayerReviewQuery,
  type PrayerUnderReviewFragment,
} from '#generated/prayer-inbox.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { buttonClass, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { EntryList } from '../components/entry-list.tsx';
import { RemoveEntry } from '../components/remove-entry.tsx';
import { usePrayerTexts } from '../texts.ts';
import { Decision } from './decision.tsx';
import { FollowUpCard, PastorComposer } from './follow-up.tsx';
import { ReviewMarks } from './review-marks.tsx';
import { usePrayerAdminTexts } from './texts.ts';

function ContactButtons({
  phone,
  email,
  isEmailShared,
  personId,
}: NonNullable<PrayerUnderReviewFragment['contact']>): ReactNode {
  const t = usePrayerAdminTexts();
  const { can } = useAdmin();
  return (
    <>
      {phone && (
        <a href={`tel:${phone}`} className={buttonClass({ isSmall: true })}>
          <Phone className="size-4.5" /> {t('call', { phone: formatPhone(phone) })}
        </a>
      )}
      {email && !isEmailShared && (
        <a href={`mailto:${email}`} className={buttonClass({ isSmall: true })}>
          <Mail className="size-4.5" /> <span className="min-w-0">{t('sendEmail', { email })}</span>
        </a>
      )}
      {personId && can('admin:people') && (
        <ButtonLink isSmall to={`/admin/members/${personId}`}>
          <UserRound className="size-4.5" /> {t('openPerson')}
        </ButtonLink>
      )}
    </>
  );
}

function Review({ prayer }: { prayer: PrayerUnderReviewFragment }): ReactNode {
  const t = usePrayerAdminTexts();
  const wall = usePrayerTexts();
  const format = useFormat();
  const mayWrite = useAdmin().canChange('admin:pastoral');
  const [, takeDown] = usePrayerEntryTakeDownMutation();
  const { author, askedOn, body, language, translation, reviewNote, prayedCount, contact, entries } = prayer;
  const facts = [format.day(askedOn), prayedCount > 0 && wall('prayedCount', { count: prayedCount })];
  return (
    <AdminPage
      title={author?.name ?? wall('anonymous')}
      description={facts.filter(Boolean).join(' · ')}
      actions={contact && <ContactButtons {...contact} />}
    >
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="grid grid-cols-1 gap-5">
          <Card title={t('request')}>
            <div className="grid grid-cols-1 gap-4">
              <ReviewMarks prayer={prayer} />
              <p lang={language} className="font-display measure text-xl leading-normal whitespace-pre-wrap">
                {body}
              </p>
              {translation && (
                <p className="border-line measure border-l-2 pl-4 whitespace-pre-wrap">
                  <span className="text-soft block text-sm">{t('translation.title')}</span>
                  <span lang={language === 'en' ? 'es' : 'en'}>{translation}</span>
                </p>
              )}
              {reviewNote && <Notice>{t('declinedBecause', { note: reviewNote })}</Notice>}
              <Decision prayer={prayer} />
            </div>
          </Card>
          {(mayWrite || entries.length > 0) && (
            <Card title={t('thread')}>
              <div className="grid grid-cols-1 gap-6">
                <EntryList
                  entries={entries}
                  action={(entry) => <RemoveEntry body={entry.body} remove={() => takeDown({ id: entry.id })} />}
                />
                {mayWrite && <PastorComposer prayer={prayer} />}
              </div>
            </Card>
          )}
        </div>
        <FollowUpCard prayer={prayer} />
      </div>
    </AdminPage>
  );
}

export default function PrayerReviewPage(): ReactNode {
  const t = usePrayerAdminTexts();
  const { id = '' } = useParams();
  const isPastor = useAdmin().can('admin:pastoral');
  const cameFrom = useLocation().state as { listPath?: string } | null;
  return (
    <>
      <ButtonLink isSmall variant="quiet" to={cameFrom?.listPath ?? '/admin/inbox/prayer'} className="mb-2 -ml-4">
        <ArrowLeft className="size-4.5" /> {t(cameFrom?.listPath ? 'back' : 'backToList')}
      </ButtonLink>
      <Loaded query={usePrayerReviewQuery({ variables: { id, isPastor }, requestPolicy: 'cache-and-network' })}>
        {({ adminPrayer }) =>
          adminPrayer ? (
            <Review key={adminPrayer.id} prayer={adminPrayer} />
          ) : (
            <AdminPage title={t('title')} description={t('description')}>
              <EmptyState icon={SearchX} title={t('gone')} />
            </AdminPage>
          )
        }
      </Loaded>
    </>
  );
}
