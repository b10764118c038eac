import { BookUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useDirectoryTexts } from '../texts.ts';

export function DirectoryInvitation(): ReactNode {
  const t = useDirectoryTexts();
  return (
    <section className="bg-sand">
      <div className="shell flex flex-wrap items-end justify-between gap-x-12 gap-y-6 py-14">
        <SectionHeading eyebrow={t('forMembers')} title={t('title')} lead={t('description')} />
        <ButtonLink to="/community/directory">
          <BookUser className="size-5" /> {t('open')}
        </ButtonLink>
      </div>
    </section>
  );
}
