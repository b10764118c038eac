import { FileAudio } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudioUploadMutation } from '#generated/audio-upload.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton } from '#shared/ui/file-button.tsx';
import { useAdminTexts } from './texts.ts';
import { UploadStatus } from './upload-status.tsx';
import type { Upload } from './use-upload.ts';

const AUDIO_MEGABYTES = 300;

type Props = Bound<{ id: string; url: string } | null> & { upload: Upload };

export function AudioField({ value, onChange, problems, upload }: Props): ReactNode {
  const t = useAdminTexts();
  const [, send] = useAudioUploadMutation();
  async function choose([file]: File[]): Promise<void> {
    const audio = file && (await upload.start(send, file, AUDIO_MEGABYTES))?.audio;
    if (audio) onChange({ id: audio.id, url: audio.url });
  }
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-2 text-base font-semibold">{t('recording.title')}</legend>
      {value && <audio controls preload="metadata" src={value.url} className="w-full" />}
      <div className="flex flex-wrap gap-2">
        <FileButton isSmall accept="audio/*,.mp3,.m4a" onFiles={(files) => void choose(files)}>
          <FileAudio className="size-5" /> {t('recording.choose')}
        </FileButton>
        {value && (
          <Button isSmall variant="quiet" onClick={() => onChange(null)}>
            {t('recording.remove')}
          </Button>
        )}
      </div>
      <p className="text-soft text-sm">{t('recording.hint', { megabytes: AUDIO_MEGABYTES })}</p>
      <UploadStatus upload={upload} />
      <FieldProblems problems={problems} />
    </fieldset>
  );
}
