import { FileAudio, Image, ImageUp, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudioUploadMutation, useImageUploadMutation } from '#generated/uploads.ts';
import type { MutationData, PayloadOf, Problem } from '#shared/api/outcome.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { uploaded, type Uploaded } from './editing.ts';
import { useAdminTexts } from './texts.ts';
import { UploadStatus } from './upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload, type SendFile } from './use-upload.ts';

interface FileProps<Value, Data> extends Bound<Value | null> {
  send: SendFile<Data>;
  fileOf: (payload: PayloadOf<Data>) => Value | null;
  accept: string;
  megabytes: number;
  icon: LucideIcon;
  chooseLabel: string;
  removeLabel: string;
  hint?: string;
}

/** The buttons, progress and problems of a field that holds one upload. */
export function FileControls<Value, Data extends MutationData>(props: FileProps<Value, Data>): ReactNode {
  const { value, onChange, icon: Icon, hint } = props;
  const upload = useUpload();
  async function choose([file]: File[]): Promise<void> {
    const payload = file && (await upload.start(props.send, file, props.megabytes));
    if (payload) onChange(props.fileOf(payload));
  }
  return (
    <div className="grid min-w-0 flex-[1_1_9rem] gap-2">
      <div className="flex flex-wrap gap-2">
        <FileButton isSmall accept={props.accept} onFiles={(files) => void choose(files)}>
          <Icon className="size-5" /> {props.chooseLabel}
        </FileButton>
        {value && (
          <Button isSmall variant="quiet" onClick={() => onChange(null)}>
            {props.removeLabel}
          </Button>
        )}
      </div>
      {hint && <p className="text-soft text-sm">{hint}</p>}
      <UploadStatus upload={upload} />
      <FieldProblems problems={props.problems} />
    </div>
  );
}

type Stored = Record<string, { image?: Uploaded | null; userErrors: Problem[] }>;
type PictureProps = Bound<Uploaded | null> & Partial<FileProps<Uploaded, Stored>> & { preview?: ReactNode };

const THUMBNAIL = 'aspect-4/3 w-[120px] flex-none rounded-xl';

/** A page whose scope is not `admin:content` passes its own upload mutation as `send`. */
export function PictureField({ preview, ...props }: PictureProps): ReactNode {
  const t = useAdminTexts();
  const [, send] = useImageUploadMutation();
  const thumbnail = props.value ? (
    <img src={props.value.url} alt="" className={`${THUMBNAIL} object-cover`} />
  ) : (
    <span className={`${THUMBNAIL} bg-sand text-clay grid place-items-center`}>
      <Image />
    </span>
  );
  return (
    <div className="flex flex-wrap items-center gap-4">
      {preview ?? thumbnail}
      <FileControls<Uploaded, Stored>
        {...{ send, accept: PICTURE_TYPES, megabytes: PICTURE_MEGABYTES, icon: ImageUp }}
        fileOf={({ image }) => uploaded(image)}
        chooseLabel={t('picture.choose')}
        removeLabel={t('picture.remove')}
        {...props}
      />
    </div>
  );
}

const AUDIO_MEGABYTES = 300;

export function AudioField(bound: Bound<Uploaded | null>): ReactNode {
  const t = useAdminTexts();
  const [, send] = useAudioUploadMutation();
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-2 text-base font-semibold">{t('recording.title')}</legend>
      {bound.value && <audio controls preload="metadata" src={bound.value.url} className="w-full" />}
      <FileControls
        {...{ ...bound, send, accept: 'audio/*,.mp3,.m4a', megabytes: AUDIO_MEGABYTES, icon: FileAudio }}
        fileOf={({ audio }) => uploaded(audio)}
        chooseLabel={t('recording.choose')}
        removeLabel={t('recording.remove')}
        hint={t('recording.hint', { megabytes: AUDIO_MEGABYTES })}
      />
    </fieldset>
  );
}
