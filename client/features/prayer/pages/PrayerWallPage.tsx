import { EyeOff, Lock, ShieldCheck } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnPrayersQuery, usePrayerWallQuery, type PrayerWallView } from '#generated/prayer.ts';
import { WaitingNotice } from '#shared/approval/waiting-notice.tsx';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { AskButton } from '../components/ask-button.tsx';
import { PrayerList } from '../components/prayer-list.tsx';
import { usePrayerTexts } from '../texts.ts';

const OwnEncouragements = lazy(() => import('../components/own-encouragements.tsx'));

const PAGE_SIZE = 12;
const VIEWS = ['all', 'urgent', 'answered'] as const;
const PROMISES = [
  ['choose', Lock],
  ['anonymous', EyeOff],
  ['reviewed', ShieldCheck],
] as const;

function Wall({ view }: { view: PrayerWallView }): ReactNode {
  const t = usePrayerTexts();
  const { after, before } = useListParams().page;
  return (
    <PrayerList
      query={usePrayerWallQuery({ variables: { view, first: PAGE_SIZE, after, before } })}
      list={({ prayerWall }) => prayerWall}
      empty={{ title: t(`empty.${view}`), description: t('empty.hint') }}
    />
  );
}

function OwnRequests(): ReactNode {
  const t = usePrayerTexts();
  const { after, before } = useListParams().page;
  return (
    <PrayerList
      query={useOwnPrayersQuery({ variables: { first: PAGE_SIZE, after, before } })}
      list={({ viewer }) => viewer.prayers}
      empty={{ title: t('empty.mine'), description: t('empty.hint') }}
    />
  );
}

function Promises(): ReactNode {
  const t = usePrayerTexts();
  return (
    <aside className="on-ink arch mx-auto w-full max-w-[380px] px-7 pt-24 pb-8 lg:sticky lg:top-24">
      <h2 className="text-center text-2xl">{t('promises.title')}</h2>
      <ul className="mt-6 grid gap-4 text-base leading-snug">
        {PROMISES.map(([name, Icon]) => (
          <li key={name} className="flex gap-3">
            <Icon className="text-gold mt-0.5 size-5" /> <span className="min-w-0">{t(`promises.${name}`)}</span>
          </li>
        ))}
      </ul>
      <p className="text-soft border-line mt-6 border-t pt-5 text-base leading-snug">{t('promises.inPerson')}</p>
      <ButtonLink isSmall to="/meet-a-pastor" className="mt-3 w-full">
        {t('promises.meet')}
      </ButtonLink>
    </aside>
  );
}

export default function PrayerWallPage(): ReactNode {
  const t = usePrayerTexts();
  const { choice, linkWith } = useListParams();
  const views = useSession().status === 'member' ? ([...VIEWS, 'mine', 'written'] as const) : VIEWS;
  const view = choice('view', views) ?? 'all';
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        <AskButton variant="primary" />
      </PageHeader>
      <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-10 pt-8 pb-20 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div>
          <WaitingNotice className="mb-6" />
          <nav aria-label={t('views')} className="flex flex-wrap gap-2">
            {views.map((each) => (
              <Link
                key={each}

                to={linkWith({ view: each === 'all' ? null : each })}
                aria-current={each === view}
                className="chip"
              >
                {t(`view.${each}`)}
              </Link>
            ))}
          </nav>
          {view === 'written' || view === 'mine' ? (
            <PrivateOnly className="mt-6">
              <Suspense>{view === 'mine' ? <OwnRequests /> : <OwnEncouragements />}</Suspense>
            </PrivateOnly>
          ) : (
            <Wall view={view} />
          )}
        </div>
        <Promises />
      </div>
    </>
  );
}
