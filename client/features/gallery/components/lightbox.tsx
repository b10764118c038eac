import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { GalleryPhotoFragment } from '#generated/gallery.ts';
import { useFormat } from '#shared/format.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Modal } from '#shared/ui/dialog.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { useGalleryTexts } from '../texts.ts';
import { useCaption } from './photo-tile.tsx';

const SWIPE_PIXELS = 60;

interface Props {
  photos: GalleryPhotoFragment[];
  first: number;
  onClose: () => void;
}

export function Lightbox({ photos, first, onClose }: Props): ReactNode {
  const t = useGalleryTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const captionOf = useCaption();
  const [index, setIndex] = useState(first);
  const touchedAt = useRef(0);
  const move = (steps: number): void => setIndex((index + steps + photos.length) % photos.length);
  const photo = photos[index];
  if (!photo) return null;
  return (
    <Modal
      aria-label={t('title')}
      onClose={onClose}
      onKeyDown={({ key }) => move({ ArrowLeft: -1, ArrowRight: 1, Home: -index, End: -index - 1 }[key] ?? 0)}
      className="on-ink bg-night flex h-dvh max-h-none w-full max-w-none flex-col p-2 md:p-4"
    >
      <div className="flex items-center gap-1">
        <p className="text-soft mr-auto pl-3 text-base">
          {t('lightbox.position', { number: index + 1, total: photos.length })}
        </p>
        <button type="button" className="icon-button" aria-label={t('lightbox.previous')} onClick={() => move(-1)}>
          <ChevronLeft />
        </button>
        <button
          type="button"
          className="icon-button"
          aria-label={t('lightbox.next')}
          data-first-focus
          onClick={() => move(1)}
        >
          <ChevronRight />
        </button>
        <button type="button" className="icon-button" aria-label={common('close')} onClick={onClose}>
          <X />
        </button>
      </div>
      <Picture
        key={photo.id}
        image={photo.image}
        alt={captionOf(photo)}
        sizes="100vw"
        style={{}}
        className="my-2 min-h-40 w-full flex-1 basis-0 touch-pan-y touch-pinch-zoom object-contain"
        onPointerDown={({ clientX }) => (touchedAt.current = clientX)}
        onPointerUp={({ clientX }) =>
          Math.abs(clientX - touchedAt.current) > SWIPE_PIXELS && move(Math.sign(touchedAt.current - clientX))
        }
      />
      <div aria-live="polite" className="measure mx-auto px-3 pb-3 text-center">
        <p className="font-display text-xl">{captionOf(photo)}</p>
        {photo.description && <p className="text-soft text-base whitespace-pre-line">{photo.description}</p>}
        {photo.eventDate && <p className="text-gold text-sm">{format.day(photo.eventDate)}</p>}
      </div>
    </Modal>
  );
}
