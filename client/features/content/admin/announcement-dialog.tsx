import type { ReactNode } from 'react';
import {
  useHeroSlideCreateMutation,
  useHeroSlideDeleteMutation,
  useHeroSlideUpdateMutation,
  type EditableSlideFragment,
} from '#generated/admin-hero-slides.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { uploaded, useInLanguage, useSavedThen, waitingFor } from '#shared/admin/editing.ts';
import { useUpload } from '#shared/admin/use-upload.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { FilmField, type OwnFilm } from './film-field.tsx';
import { useContentAdminTexts } from './texts.ts';

function ownFilmOf(slide?: EditableSlideFragment): OwnFilm | null {
  const film = uploaded(slide?.film);
  return film && { ...film, poster: uploaded(slide?.poster) };
}

export function AnnouncementDialog({
  slide,
  onClose,
}: {
  slide?: EditableSlideFragment;
  onClose: () => void;
}): ReactNode {
  const t = useContentAdminTexts();
  const { timeZone } = useChurch();
  const inLanguage = useInLanguage();
  const upload = useUpload();
  const [, create] = useHeroSlideCreateMutation();
  const [, update] = useHeroSlideUpdateMutation();
  const [, remove] = useHeroSlideDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(slide?.title),
      detail: bothLanguages(slide?.detail),
      starterFilm: slide?.starterFilm ?? 'sunday',
      ownFilm: ownFilmOf(slide),
      publishing: publishingOf(slide, timeZone),
    },
    version: slide?.version,
    send({ ownFilm, ...values }, version): Promise<MutationAnswer<MutationData>> {
      const input = { ...values, ownFilm: ownFilm && { filmId: ownFilm.id, posterId: ownFilm.poster?.id } };
      return slide ? update({ id: slide.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = slide && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(slide.title) })}
      consequence={t('slides.deleteConsequence')}
      remove={() => remove({ id: slide.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(slide ? 'slides.edit' : 'slides.add')}
      form={waitingFor(upload, form)}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('title')} label={t('slides.heading')} />
      <TranslatedField {...form.field('detail')} label={t('slides.detail')} />
      <FilmField starter={form.field('starterFilm')} own={form.field('ownFilm')} upload={upload} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
