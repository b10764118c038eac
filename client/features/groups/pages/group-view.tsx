import { CalendarDays, DoorOpen, Languages, MapPin, UserRound } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useGroupPageQuery, type ShownGroupFragment } from '#generated/group-page.ts';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage, Skeleton } from '#shared/ui/states.tsx';
import { GroupPicture } from '../components/group-picture.tsx';
import { useGroupTexts } from '../texts.ts';
import { groupPath, useWording } from '../wording.ts';
import { useGroupPageTexts } from './texts.ts';

const WayIn = lazy(() => import('./way-in.tsx'));
const MemberView = lazy(() => import('../member/member-view.tsx'));

const signInFor = (id: string): string => `/auth?next=${encodeURIComponent(groupPath({ id }))}`;

function Outside({ group }: { group: ShownGroupFragment }): ReactNode {
  const t = useGroupPageTexts();
  const words = useGroupTexts();
  const wording = useWording();
  const { status } = useSession();
  const facts = [
    { Icon: CalendarDays, text: wording.schedule(group) },
    { Icon: MapPin, text: group.place, hint: t('addressLater') },
    { Icon: Languages, text: words(`language.${group.language}`) },
    { Icon: DoorOpen, text: wording.entry(group) },
    { Icon: UserRound, text: group.leaderNames.length > 0 && t('ledBy', { names: group.leaderNames.join(', ') }) },
  ].filter(({ text, hint }) => text || hint);
  return (
    <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-10 pt-8 pb-20 md:grid-cols-[1.4fr_1fr]">
      <div className="max-w-[40rem]">
        <h2 className="text-3xl">{t('about')}</h2>
        <p className="text-lead mt-4 whitespace-pre-line empty:hidden">{group.description}</p>
        <ul className="border-line divide-line my-7 divide-y border-y">
          {facts.map(({ Icon, text, hint }, index) => (
            <li key={index} className="flex gap-4 py-3 leading-snug">
              <Icon className="text-accent mt-0.5 size-5" />
              <p>
                {text} {hint && <span className="text-soft block text-base">{hint}</span>}
              </p>
            </li>
          ))}
        </ul>
        {status === 'member' ? (
          <Suspense fallback={<Skeleton count={1} />}>
            <WayIn group={group} />
          </Suspense>
        ) : (
          <ButtonLink to={signInFor(group.id)} variant="primary">
            {t('signIn')}
          </ButtonLink>
        )}
        {group.isSample && <p className="text-soft mt-5 text-sm">{t('sample')}</p>}
      </div>
      <div className="arch border-accent/40 mx-auto w-full max-w-[280px] border p-2.5 md:max-w-[420px]">
        <GroupPicture image={group.image} sizes="(min-width: 768px) 700px, 440px" />
      </div>
    </div>
  );
}

/** A private group and a wrong address look the same to whoever is not signed in. */
function Unknown({ id }: { id: string }): ReactNode {
  const t = useGroupPageTexts();
  const common = useCommonTexts();
  const meta = { status: 404, isUnlisted: true, title: t('unknown.title'), description: t('unknown.description') };
  const { status, failure } = useSession();
  if (status === 'loading' && !failure) {
    return (
      <>
        <PageMeta {...meta} />
        <LoadingPage />
      </>
    );
  }
  return (
    <PageHeader {...meta}>
      <ButtonLink to={signInFor(id)} variant="primary">
        {common('signIn')}
      </ButtonLink>
      <ButtonLink to="/community/groups">{t('others')}</ButtonLink>
    </PageHeader>
  );
}

/** `sections` are what other features show to those who are in the group. */
export function GroupView({ sections }: { sections: (groupId: string) => ReactNode }): ReactNode {
  const t = useGroupPageTexts();
  const words = useGroupTexts();
  const wording = useWording();
  const { status } = useSession();
  const { id = '' } = useParams();
  const query = useGroupPageQuery({ variables: { id } });
  const [{ fetching }, refetch] = query;
  return (
    <Loaded query={query} placeholder={<LoadingPage />}>
      {({ group }) => {
        if (!group && status !== 'member') return <Unknown id={id} />;
        if (!group) return fetching ? <LoadingPage /> : <NotFoundPage />;
        const isIn = status === 'member' && (group.ownTie === 'member' || group.ownTie === 'leader');
        return (
          <>
            <PageHeader
              eyebrow={words(`topic.${group.topic}`)}
              title={group.name}
              description={wording.schedule(group)}
              image={group.image}
              isUnlisted={group.admission === 'private'}
            >
              {isIn && group.ownTie === 'leader' && (
                <ButtonLink to={`${groupPath(group)}/lead`} variant="primary">
                  {t('lead')}
                </ButtonLink>
              )}
            </PageHeader>
            {isIn ? (
              <Suspense fallback={<LoadingPage />}>
                <MemberView key={group.id} group={group} onChange={() => refetch({ requestPolicy: 'network-only' })}>
                  {sections(group.id)}
                </MemberView>
              </Suspense>
            ) : (
              <Outside group={group} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
