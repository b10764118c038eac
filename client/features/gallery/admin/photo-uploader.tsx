import { ImageUp } from 'lucide-react';
import { use, useState, type DragEvent, type ReactNode } from 'react';
import { PublishingField, type Publishing } from '#shared/forms/publishing-field.tsx';
import { bothLanguages } from '#shared/forms/translated-field.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { PhotoFields, type PhotoDetails } from './photo-fields.tsx';
import { useGalleryAdminTexts } from './texts.ts';
import { usePhotoQueue, type QueuedPhoto } from './use-photo-queue.ts';

function QueueStatus({ queue, onRetry }: { queue: QueuedPhoto[]; onRetry: (files: File[]) => void }): ReactNode {
  const t = useGalleryAdminTexts();
  const isBusy = queue.some(({ progress }) => progress < 1);
  const failed = queue.filter(({ failure }) => failure);
  const retriable = failed.filter(({ failure }) => failure?.canRetry).map(({ file }) => file);
  const done = queue.filter(({ progress }) => progress === 1).length - failed.length;
  return (
    <div className="mt-4 grid gap-3">
      <ProgressBar
        label={t('upload.progress', { done, total: queue.length })}
        fraction={queue.reduce((sum, { progress }) => sum + progress, 0) / queue.length}
      />
      {failed.length > 0 && (
        <Notice tone="error">
          {failed.map(({ failure }, index) => (
            <p key={index}>{failure?.message}</p>
          ))}
          {!isBusy && retriable.length > 0 && (
            <Button isSmall className="mt-2" onClick={() => onRetry(retriable)}>
              {t('upload.retry')}
            </Button>
          )}
        </Notice>
      )}
      {isBusy && <UnsavedWarning />}
    </div>
  );
}

export function PhotoUploader(): ReactNode {
  const t = useGalleryAdminTexts();
  const { queue, add } = usePhotoQueue();
  const [isOver, setOver] = useState(false);
  const [value, onChange] = useState<PhotoDetails & { publishing: Publishing }>({
    title: bothLanguages(),
    category: null,
    eventDate: '',
    publishing: { status: 'published', day: '', time: '' },
  });
  const details: Bound<typeof value> = { name: 'batch', value, onChange, problems: [] };
  const addFiles = (files: File[]): void => add(files, value);
  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') addFiles([...event.dataTransfer.files]);
  }
  if (use(ReadOnly)) return null;
  return (
    <div className="card p-3 sm:p-4">
      <div
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
        className={`grid justify-items-center gap-2 rounded-xl border-2 border-dashed px-4 py-6 text-center ${isOver ? 'border-clay bg-sand' : 'border-line bg-cream'}`}
      >
        <p className="font-display text-xl pointer-coarse:hidden">{t('upload.drop')}</p>
        <FileButton multiple variant="primary" accept={PICTURE_TYPES} onFiles={addFiles}>
          <ImageUp className="size-5" /> {t('upload.choose')}
        </FileButton>
        <p className="text-soft text-sm">{t('upload.hint')}</p>
      </div>
      <details className="mt-1 px-1">
        <summary className="py-2.5 font-semibold">{t('upload.shared')}</summary>
        <div className="grid gap-4 pb-2">
          <PhotoFields
            title={partOf(details, 'title')}
            category={partOf(details, 'category')}
            eventDate={partOf(details, 'eventDate')}
          />
          <PublishingField {...partOf(details, 'publishing')} />
        </div>
      </details>
      {queue.length > 0 && <QueueStatus queue={queue} onRetry={addFiles} />}
    </div>
  );
}
