import { Lock } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import type { UseQueryExecute } from 'urql';
import { useOnePrayerQuery, type PrayerDetailFragment } from '#generated/prayer.ts';
import { WaitingNotice } from '#shared/approval/waiting-notice.tsx';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { EntryList } from '../components/entry-list.tsx';
import { PrayerCard } from '../components/prayer-card.tsx';
import { usePrayerTexts } from '../texts.ts';
import { useLiveCounts } from '../use-live-counts.ts';

const AuthorActions = lazy(() => import('../components/author-actions.tsx'));
const MemberResponses = lazy(() => import('../components/member-responses.tsx'));

function SignInLink({ children }: { children: ReactNode }): ReactNode {
  return (
    <ButtonLink
      variant="primary"
      className="justify-self-start"
      to={`/auth?next=${encodeURIComponent(useLocation().pathname)}`}
    >
      {children}
    </ButtonLink>
  );
}

function Request({ prayer, refetch }: { prayer: PrayerDetailFragment; refetch: UseQueryExecute }): ReactNode {
  const t = usePrayerTexts();
  const isMember = useSession().status === 'member';
  const withLiveCount = useLiveCounts(refetch, prayer.groupId);
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="card">
        <PrayerCard isAlone prayer={withLiveCount(prayer)} />
      </div>
      <Suspense>
        <div className="empty:hidden lg:row-span-2">{prayer.isMine && <AuthorActions prayer={prayer} />}</div>
        <div className="grid grid-cols-1 gap-8 lg:col-start-1">
          {isMember ? (
            <MemberResponses prayer={prayer} />
          ) : (
            <>
              <EntryList entries={prayer.entries} action={() => null} />
              <SignInLink>{t('signInToEncourage')}</SignInLink>
            </>
          )}
        </div>
      </Suspense>
    </div>
  );
}

/** The same message for a request that the reader may not see as for one that does not exist. */
function NotShown(): ReactNode {
  const t = usePrayerTexts();
  const common = useCommonTexts();
  const { status } = useSession();
  if (status === 'loading') return <Skeleton count={1} shape="h-52" />;
  return (
    <EmptyState
      icon={Lock}
      title={t('notShown.title')}
      description={t(status === 'member' ? 'notShown.member' : 'notShown.guest')}
    >
      <WaitingNotice className="w-full text-left" />
      <PrivateOnly className="w-full text-left" />
      {status !== 'member' && <SignInLink>{common('signIn')}</SignInLink>}
      <ButtonLink to="/prayer">{t('toWall')}</ButtonLink>
    </EmptyState>
  );
}

export default function PrayerPage(): ReactNode {
  const t = usePrayerTexts();
  const { id = '' } = useParams();
  const query = useOnePrayerQuery({ variables: { id } });
  return (
    <>
      <PageHeader isUnlisted title={t('one.title')} description={t('one.description')} />
      <div className="shell pt-8 pb-20">
        <Loaded query={query} placeholder={<Skeleton count={1} shape="h-52" />}>
          {({ prayer }) => (prayer ? <Request prayer={prayer} refetch={query[1]} /> : <NotShown />)}
        </Loaded>
      </div>
    </>
  );
}
