import { Clapperboard, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminHeroSlidesQuery,
  useHeroSlideMoveMutation,
  type EditableSlideFragment,
} from '#generated/admin-hero-slides.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { OrderedList } from '#shared/admin/ordered-list.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { AnnouncementDialog } from './announcement-dialog.tsx';
import { starterPoster } from './film-field.tsx';
import { useContentAdminTexts } from './texts.ts';

const MOST_SLIDES = 8;

function Announcements({ slides }: { slides: EditableSlideFragment[] }): ReactNode {
  const t = useContentAdminTexts();
  const inLanguage = useInLanguage();
  const [openId, open] = useOpenItem();
  const [, move] = useHeroSlideMoveMutation();
  const slide = useLastKnown(
    openId,
    slides.find(({ id }) => id === openId),
  );
  const items = slides.map((each) => ({
    id: each.id,
    name: inLanguage(each.title),
    detail: inLanguage(each.detail),
    picture: (
      <img
        src={each.poster?.url ?? starterPoster(each.starterFilm)}
        srcSet={each.poster?.srcSet}
        sizes="128px"
        alt=""
        className="aspect-video w-[96px] rounded-lg object-cover sm:w-[128px]"
      />
    ),
    badges: <PublishingBadges item={each} />,
  }));
  return (
    <>
      {items.length > 0 ? (
        <OrderedList items={items} onEdit={open} move={move} />
      ) : (
        <EmptyState icon={Clapperboard} title={t('slides.none')} description={t('slides.noneHint')} />
      )}
      {(slide || openId === NEW) && <AnnouncementDialog key={openId} slide={slide} onClose={() => open(null)} />}
    </>
  );
}

export default function AnnouncementsPage(): ReactNode {
  const t = useContentAdminTexts();
  const [, open] = useOpenItem();
  const query = useAdminHeroSlidesQuery();
  const isFull = (query[0].data?.adminHeroSlides.length ?? 0) >= MOST_SLIDES;
  const add = (
    <Button variant="primary" disabled={isFull} onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t('slides.add')}
    </Button>
  );
  return (
    <AdminPage title={t('slides.title')} description={t('slides.description', { limit: MOST_SLIDES })} actions={add}>
      <Loaded query={query}>{({ adminHeroSlides }) => <Announcements slides={adminHeroSlides} />}</Loaded>
    </AdminPage>
  );
}
