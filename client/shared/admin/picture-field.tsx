import { Image, ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OperationContext } from 'urql';
import type { MutationAnswer, Problem } from '#shared/api/outcome.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { uploaded, type Uploaded } from './editing.ts';
import { useAdminTexts } from './texts.ts';
import { UploadStatus } from './upload-status.tsx';
import { PICTURE_MEGABYTES, type Upload } from './use-upload.ts';

type Stored = Record<string, { image?: Uploaded | null; userErrors: Problem[] }>;

interface Props extends Bound<Uploaded | null> {
  upload: Upload;
  /** The upload mutation that the page's scope allows. */
  send: (variables: { file: File }, context: Partial<OperationContext>) => Promise<MutationAnswer<Stored>>;
}

const THUMBNAIL = 'aspect-4/3 w-[120px] flex-none rounded-xl';

export function PictureField({ value, onChange, problems, upload, send }: Props): ReactNode {
  const t = useAdminTexts();
  async function choose([file]: File[]): Promise<void> {
    const answer = file && (await upload.start(send, file, PICTURE_MEGABYTES));
    if (answer) onChange(uploaded(answer.image));
  }
  return (
    <div className="flex flex-wrap items-center gap-4">
      {value ? (
        <img src={value.url} alt="" className={`${THUMBNAIL} object-cover`} />
      ) : (
        <span className={`${THUMBNAIL} bg-sand text-clay grid place-items-center`}>
          <Image />
        </span>
      )}
      <div className="grid min-w-0 flex-[1_1_9rem] gap-2">
        <div className="flex flex-wrap gap-2">
          <FileButton isSmall accept={PICTURE_TYPES} onFiles={(files) => void choose(files)}>
            <ImageUp className="size-5" /> {t('picture.choose')}
          </FileButton>
          {value && (
            <Button isSmall variant="quiet" onClick={() => onChange(null)}>
              {t('picture.remove')}
            </Button>
          )}
        </div>
        <UploadStatus upload={upload} />
        <FieldProblems problems={problems} />
      </div>
    </div>
  );
}
