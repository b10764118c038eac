import { UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHelpingQuery, type HelpingQuery } from '#generated/acting.ts';
import { useFamilyQuery } from '#generated/family.ts';
import { ActingBar } from '#shared/acting/acting-bar.tsx';
import { choosePerson, MYSELF } from '#shared/acting/acting-choice.ts';
import { useActingTexts } from '#shared/acting/texts.ts';
import { ContactLinks } from '#shared/church/contact.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { PrivateOnly, useIsShared } from '#shared/own-way/private-only.tsx';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { ChildrenCard } from '../components/children-card.tsx';
import { DetailsCard } from '../components/details-card.tsx';
import type { Helped } from '../components/family-props.ts';
import { HelpingList } from '../components/helping-list.tsx';
import { HomeCard } from '../components/home-card.tsx';
import { PlansCard } from '../components/plans-card.tsx';
import { RelativesCard } from '../components/relatives-card.tsx';
import { useFamilyTexts } from '../texts.ts';

function Records({ helped }: { helped?: Helped }): ReactNode {
  const t = useFamilyTexts();
  return (
    <Loaded query={useFamilyQuery({ variables: { forPersonId: helped?.personId } })}>
      {({ viewer: { family } }) =>
        family ? (
          <>
            <DetailsCard {...{ family, helped }} />
            <HomeCard {...{ family, helped }} />
            {!helped && family.home && <ChildrenCard family={family} />}
            {!helped && <RelativesCard />}
          </>
        ) : (
          <div className="grid max-w-xl gap-4 py-9">
            <Notice>{t(helped ? 'closedForRelative' : 'closed')}</Notice>
            <ContactLinks />
          </div>
        )
      }
    </Loaded>
  );
}

function Sections({ helping }: Pick<HelpingQuery['viewer'], 'helping'>): ReactNode {
  const t = useFamilyTexts();
  const acting = useActingTexts();
  const personId = useListParams().get('for');
  if (!personId) {
    return (
      <div className="ledger">
        {helping.length > 0 && (
          <Card title={t('helping.title')}>
            <HelpingList helping={helping} />
          </Card>
        )}
        <Records />
      </div>
    );
  }
  const name = helping.find((each) => each.personId === personId)?.name;
  if (!name) {
    return (
      <EmptyState icon={UserRoundX} title={t('helping.gone')} description={t('helping.goneHint')}>
        <ButtonLink to="/my/family">{t('open')}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <div key={personId}>
      <ActingBar name={name} className="mt-6">
        <ButtonLink isSmall to="/my/family" onClick={() => choosePerson(MYSELF)}>
          {acting('stop')}
        </ButtonLink>
      </ActingBar>
      <div className="ledger">
        <PlansCard {...{ personId, name }} />
        <Records helped={{ personId, name }} />
      </div>
    </div>
  );
}

function OwnSignInSections(): ReactNode {
  return <Loaded query={useHelpingQuery()}>{({ viewer }) => <Sections {...viewer} />}</Loaded>;
}

/** A shared sign-in looks after her own family, and acts for nobody. */
function MemberSections({ isHelping }: { isHelping: boolean }): ReactNode {
  if (useIsShared() && !isHelping) return <Sections helping={[]} />;
  return (
    <PrivateOnly className="pt-8">
      <OwnSignInSections />
    </PrivateOnly>
  );
}

export default function FamilyPage(): ReactNode {
  const t = useFamilyTexts();
  const isHelping = Boolean(useListParams().get('for'));
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t(isHelping ? 'helping.description' : 'description')} />
      <MembersOnly>
        <div className="shell pb-10">
          <MemberSections isHelping={isHelping} />
        </div>
      </MembersOnly>
    </>
  );
}
