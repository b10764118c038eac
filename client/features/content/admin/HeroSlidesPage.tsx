import { Clapperboard } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminHeroSlidesQuery,
  useHeroSlideCreateMutation,
  useHeroSlideDeleteMutation,
  useHeroSlideMoveMutation,
  useHeroSlideUpdateMutation,
  type EditableSlideFragment,
} from '#generated/admin-hero-slides.ts';
import { uploaded, useInLanguage } from '#shared/admin/editing.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { AddButton, ListPage } from '#shared/admin/list-page.tsx';
import { OrderedList } from '#shared/admin/ordered-list.tsx';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { FilmField, starterPoster, type OwnFilm } from './film-field.tsx';
import { useContentAdminTexts } from './texts.ts';

const MOST_SLIDES = 8;

function ownFilmOf(slide?: EditableSlideFragment): OwnFilm | null {
  const film = uploaded(slide?.film);
  return film && { ...film, poster: uploaded(slide?.poster) };
}

function SlideEditor({ item, onClose }: EditorProps<EditableSlideFragment>): ReactNode {
  const t = useContentAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'slides.edit' : 'slides.add')}
      create={useHeroSlideCreateMutation()}
      update={useHeroSlideUpdateMutation()}
      deletion={{ remove: useHeroSlideDeleteMutation(), consequence: t('slides.deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        detail: bothLanguages(item?.detail),
        starterFilm: item?.starterFilm ?? 'sunday',
        ownFilm: ownFilmOf(item),
      }}
      toInput={({ ownFilm, ...values }) => ({
        ...values,
        ownFilm: ownFilm && { filmId: ownFilm.id, posterId: ownFilm.poster?.id },
      })}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('slides.heading')} />
          <TranslatedField {...field('detail')} label={t('slides.detail')} />
          <FilmField starter={field('starterFilm')} own={field('ownFilm')} />
        </>
      )}
    </Editor>
  );
}

export default function HeroSlidesPage(): ReactNode {
  const t = useContentAdminTexts();
  const inLanguage = useInLanguage();
  const [, move] = useHeroSlideMoveMutation();
  const query = useAdminHeroSlidesQuery();
  const isFull = (query[0].data?.adminHeroSlides.length ?? 0) >= MOST_SLIDES;
  return (
    <ListPage
      title={t('slides.title')}
      description={t('slides.description', { limit: MOST_SLIDES })}
      actions={<AddButton disabled={isFull}>{t('slides.add')}</AddButton>}
      query={query}
      empty={{ icon: Clapperboard, title: t('slides.none'), description: t('slides.noneHint') }}
      editor={SlideEditor}
    >
      {(slides) => (
        <OrderedList
          move={move}
          items={slides.map((slide) => ({
            id: slide.id,
            name: inLanguage(slide.title),
            detail: inLanguage(slide.detail),
            picture: (
              <img
                src={slide.poster?.url ?? starterPoster(slide.starterFilm)}
                srcSet={slide.poster?.srcSet}
                sizes="128px"
                alt=""
                className="aspect-video w-[96px] rounded-lg object-cover sm:w-[128px]"
              />
            ),
            badges: <PublishingBadges item={slide} />,
          }))}
        />
      )}
    </ListPage>
  );
}
