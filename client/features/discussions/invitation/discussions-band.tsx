import { lazy, Suspense, type ReactNode } from 'react';
import { useIsKnown, WaitingNotice } from '#shared/approval/waiting-notice.tsx';
import { useSession } from '#shared/session/session.tsx';
import { ArchArt } from '#shared/ui/arch-art.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { useInvitationTexts } from './texts.ts';

const TopicList = lazy(() => import('../components/topic-list.tsx'));

/** The community page's band. Guests load none of the discussions' code. */
export function DiscussionsBand(): ReactNode {
  const t = useInvitationTexts();
  const isMember = useSession().status === 'member';
  const isKnown = useIsKnown();
  return (
    <section id="discussions" className="band">
      <div className="shell grid grid-cols-1 items-center gap-x-16 gap-y-8 lg:grid-cols-2">
        <div className="lg:order-last">
          <SectionHeading eyebrow={t('eyebrow')} title={t('title')} lead={t('description')} />
          <ButtonLink to="/community/discussions" className="mt-7">
            {t(isMember ? 'open' : 'signIn')}
          </ButtonLink>
        </div>
        {isMember && !isKnown ? (
          <WaitingNotice />
        ) : isMember ? (
          <Suspense fallback={<Skeleton />}>
            <TopicList groupId={null} first={4} />
          </Suspense>
        ) : (
          <ArchArt name="welcome" className="max-lg:hidden md:max-w-[320px]!" />
        )}
      </div>
    </section>
  );
}
