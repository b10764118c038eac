import { Camera, Film, ImageUp } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { StarterFilm } from '#generated/admin-hero-slides.ts';
import { useFilmUploadMutation, useImageUploadMutation } from '#generated/uploads.ts';
import { uploaded, type Uploaded } from '#shared/admin/editing.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload } from '#shared/admin/use-upload.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { captureFrame, captureOpening } from './capture-frame.ts';
import { useContentAdminTexts } from './texts.ts';

const FILM_MEGABYTES = 50;
const STARTER_FILMS: StarterFilm[] = ['sunday', 'byop', 'pumpkins', 'study'];
const FRAME = 'aspect-video w-full rounded-xl object-cover';

export type OwnFilm = Uploaded & { poster: Uploaded | null };

export const starterPoster = (film: StarterFilm): string => `/art/hero/${film}.webp`;

function StarterChoices({ value, onChange }: Bound<StarterFilm>): ReactNode {
  const t = useContentAdminTexts();
  const name = useId();
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {STARTER_FILMS.map((film) => (
        <label key={film} className="cursor-pointer text-base leading-snug">
          <img src={starterPoster(film)} alt="" className={`${FRAME} ${film === value ? 'ring-clay ring-3' : ''}`} />
          <span className="mt-2 flex gap-2">
            <input
              type="radio"
              name={name}
              className="accent-clay size-6 flex-none"
              checked={film === value}
              onChange={() => onChange(film)}
            />
            {t(`slides.starter.${film}`)}
          </span>
        </label>
      ))}
    </div>
  );
}

function OwnFilmView({ film, onPoster }: { film: OwnFilm; onPoster: (file: File | undefined) => unknown }): ReactNode {
  const t = useContentAdminTexts();
  const player = useRef<HTMLVideoElement>(null);
  const [hasFrame, setHasFrame] = useState(false);
  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      <div className="grid justify-items-start gap-2">
        <video
          ref={player}
          src={film.url}
          controls
          muted
          playsInline
          preload="auto"
          aria-label={t('slides.film')}
          onLoadedData={() => setHasFrame(true)}
          className={`${FRAME} bg-night`}
        />
        <Button
          isSmall
          disabled={!hasFrame}
          onClick={() => player.current && void captureFrame(player.current).then(onPoster)}
        >
          <Camera className="size-5" /> {t('slides.useFrame')}
        </Button>
      </div>
      <div className="grid justify-items-start gap-2">
        {film.poster ? (
          <img src={film.poster.url} alt={t('slides.poster')} className={FRAME} />
        ) : (
          <p className={`${FRAME} bg-sand grid place-items-center p-4 text-center`}>{t('slides.noPoster')}</p>
        )}
        <FileButton isSmall accept={PICTURE_TYPES} onFiles={([file]) => onPoster(file)}>
          <ImageUp className="size-5" /> {t('slides.choosePoster')}
        </FileButton>
        <p className="text-soft text-sm">{t('slides.posterHint')}</p>
      </div>
    </div>
  );
}

interface Props {
  starter: Bound<StarterFilm>;
  own: Bound<OwnFilm | null>;
}

export function FilmField({ starter, own }: Props): ReactNode {
  const upload = useUpload();
  const t = useContentAdminTexts();
  const [, sendFilm] = useFilmUploadMutation();
  const [, sendImage] = useImageUploadMutation();
  const { value: film, onChange } = own;

  async function storePoster(file: File | undefined): Promise<Uploaded | null> {
    return uploaded(file && (await upload.start(sendImage, file, PICTURE_MEGABYTES))?.image);
  }

  /** One upload as the editor sees it, so that nothing can be saved between the film and its still. */
  async function chooseFilm(file: File): Promise<void> {
    const sendWithPoster: typeof sendFilm = async (variables, context) => {
      const answer = await sendFilm(variables, context);
      const stored = uploaded(answer.data?.filmUpload.film);
      if (!stored) return answer;
      const frame = await captureOpening(stored.url);
      const poster = frame && (await sendImage({ file: frame })).data?.imageUpload.image;
      onChange({ ...stored, poster: uploaded(poster) });
      return answer;
    };
    await upload.start(sendWithPoster, file, FILM_MEGABYTES);
  }

  return (
    <fieldset className="grid min-w-0 gap-3" disabled={upload.progress !== undefined}>
      <legend className="mb-1 text-base font-semibold">{t('slides.film')}</legend>
      {film ? (
        <OwnFilmView
          key={film.id}
          film={film}
          onPoster={async (file) => onChange({ ...film, poster: (await storePoster(file)) ?? film.poster })}
        />
      ) : (
        <StarterChoices {...starter} />
      )}
      <div className="flex flex-wrap gap-2">
        <FileButton
          isSmall
          accept="video/mp4,video/webm,.mp4,.webm"
          onFiles={([file]) => file && void chooseFilm(file)}
        >
          <Film className="size-5" /> {t(film ? 'slides.replaceFilm' : 'slides.uploadFilm')}
        </FileButton>
        {film && (
          <Button isSmall variant="quiet" onClick={() => onChange(null)}>
            {t('slides.useStarter')}
          </Button>
        )}
      </div>
      <p className="text-soft text-sm">{t('slides.filmHint', { megabytes: FILM_MEGABYTES })}</p>
      <UploadStatus upload={upload} />
      <FieldProblems problems={[...starter.problems, ...own.problems]} />
    </fieldset>
  );
}
