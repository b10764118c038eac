import { Download, ExternalLink, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useClassWithdrawMutation,
  useLinkedEnrollmentQuery,
  useOwnEnrollmentsQuery,
  type EnrollmentFragment,
} from '#generated/my-class.ts';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { buttonClass, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { OwnTurn } from '#shared/waitlist/own-turn.tsx';
import { Meetings } from '../components/meetings.tsx';
import { useClassTexts } from '../texts.ts';

/** A file's link lasts half an hour, so it is renewed while the page stays open. */
const RENEW_SECONDS = 300;

function Material({
  material: { title, html, link, document },
}: {
  material: EnrollmentFragment['materials'][number];
}): ReactNode {
  const t = useClassTexts();
  return (
    <li className="card grid grid-cols-1 gap-3">
      <h4 className="font-display text-xl">{title}</h4>
      {html && <FormattedText html={html} />}
      <div className="flex flex-wrap gap-3 empty:hidden">
        {document && (
          <a href={document.url} className={buttonClass({ isSmall: true })}>
            <Download className="size-5" />
            {document.name}
          </a>
        )}
        {link && (
          <a href={link} target="_blank" rel="noreferrer" className={buttonClass({ isSmall: true })}>
            <ExternalLink className="size-5" />
            {t('own.openLink')}
          </a>
        )}
      </div>
    </li>
  );
}

function OneTerm({ enrollment, token }: { enrollment: EnrollmentFragment; token?: string }): ReactNode {
  const t = useClassTexts();
  const act = useAction();
  const format = useFormat();
  const [, withdraw] = useClassWithdrawMutation();
  const { id, term, materials, completedOn, attendedIds, waitlistPlace } = enrollment;
  if (waitlistPlace) {
    return (
      <section className="grid max-w-2xl grid-cols-1 gap-6">
        <h2 className="text-title">{term.event.title}</h2>
        <OwnTurn place={waitlistPlace} leave={() => withdraw({ id, token })} />
        <Meetings meetings={term.meetings} />
      </section>
    );
  }
  return (
    <section className="grid grid-cols-1 gap-6">
      <h2 className="text-title">{term.event.title}</h2>
      {completedOn && <Notice tone="success">{t('own.completed', { day: format.day(completedOn) })}</Notice>}
      <div className="grid grid-cols-1 items-start gap-x-16 gap-y-8 lg:grid-cols-[1.4fr_1fr]">
        <div>
          <h3 className="mb-3 text-2xl">{t('own.materials')}</h3>
          {materials.length === 0 && <p className="text-soft">{t('own.noMaterials')}</p>}
          <ul className="grid grid-cols-1 gap-4 empty:hidden">
            {materials.map((material) => (
              <Material key={material.id} material={material} />
            ))}
          </ul>
        </div>
        <div>
          <h3 className="mb-1 text-2xl">{t('own.dates')}</h3>
          <Meetings meetings={term.meetings} attendedIds={attendedIds} />
          {!completedOn && term.meetings.some(({ isOver }) => !isOver) && (
            <ConfirmButton
              isSmall
              className="mt-5"
              title={t('own.withdrawTitle')}
              consequence={t('own.withdrawConsequence')}
              confirmLabel={t('own.withdrawConfirm')}
              onConfirm={() => act(withdraw({ id, token }), t('own.withdrawn'))}
            >
              {t('own.withdraw')}
            </ConfirmButton>
          )}
        </div>
      </div>
    </section>
  );
}

function NotEnrolled({ description }: { description: string }): ReactNode {
  const t = useClassTexts();
  return (
    <EmptyState icon={GraduationCap} title={t('own.noneTitle')} description={description}>
      <ButtonLink to="/kingdom-builders-class" variant="primary">
        {t('seeDates')}
      </ButtonLink>
    </EmptyState>
  );
}

function ByLink({ token }: { token: string }): ReactNode {
  const t = useClassTexts();
  const query = useLinkedEnrollmentQuery({ variables: { token } });
  usePolling(query[1], RENEW_SECONDS);
  return (
    <Loaded query={query}>
      {({ classEnrollment }) =>
        classEnrollment ? (
          <OneTerm enrollment={classEnrollment} token={token} />
        ) : (
          <NotEnrolled description={t('own.linkEnded')} />
        )
      }
    </Loaded>
  );
}

function SignedIn(): ReactNode {
  const t = useClassTexts();
  const query = useOwnEnrollmentsQuery();
  usePolling(query[1], RENEW_SECONDS);
  return (
    <Loaded query={query}>
      {({ viewer: { classEnrollments } }) =>
        classEnrollments.length > 0 ? (
          classEnrollments.map((each) => <OneTerm key={each.id} enrollment={each} />)
        ) : (
          <NotEnrolled description={t('own.noneDescription')} />
        )
      }
    </Loaded>
  );
}

export default function MyClassPage(): ReactNode {
  const t = useClassTexts();
  const token = useLinkToken();
  return (
    <>
      <PageHeader isUnlisted title={t('own.title')} description={t('own.description')} />
      <div className="shell grid grid-cols-1 gap-16 pt-8 pb-16">
        {token === undefined && <Skeleton />}
        {token === '' && (
          <MembersOnly>
            <SignedIn />
          </MembersOnly>
        )}
        {token && <ByLink token={token} />}
      </div>
    </>
  );
}
