import type { ReactNode } from 'react';
import { AnnouncementsBand } from '#features/announcements/components/announcements-band.tsx';
import { DirectoryInvitation } from '#features/directory/components/directory-invitation.tsx';
import { DiscussionsBand } from '#features/discussions/invitation/discussions-band.tsx';
import { Gallery } from '#features/gallery/components/gallery.tsx';
import { GroupsBand } from '#features/groups/components/groups-band.tsx';
import { VolunteerInvitation } from '#features/volunteering/components/volunteer-invitation.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { useShellTexts } from '../texts.ts';

const SECTIONS = ['groups', 'gallery', 'volunteer', 'discussions'] as const;

export default function CommunityPage(): ReactNode {
  const t = useShellTexts();
  return (
    <>
      <PageHeader title={t('community.title')} description={t('community.description')}>
        {SECTIONS.map((section) => (
          <a key={section} href={`#${section}`} className="chip">
            {t(`community.${section}`)}
          </a>
        ))}
      </PageHeader>
      <AnnouncementsBand />
      <GroupsBand />
      <div className="shell band">
        <Gallery />
      </div>
      <VolunteerInvitation />
      <DiscussionsBand />
      <DirectoryInvitation />
    </>
  );
}
