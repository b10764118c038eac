import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGuidePictureUploadMutation, useHandoutUploadMutation } from '#generated/admin-study-guides.ts';
import { uploaded, type Uploaded } from '#shared/admin/editing.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, type Upload } from '#shared/admin/use-upload.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { useStudyAdminTexts } from './texts.ts';

export const HANDOUT_MEGABYTES = 25;
const HANDOUT_TYPES = '.pdf,.doc,.docx,.ppt,.pptx,.xls,.xlsx,.odt,.odp,.ods,.rtf';

type Props<Value> = Bound<Value | null> & { label: string; upload: Upload };

interface Choosing {
  accept: string;
  onFile: (file: File) => Promise<void>;
  children: ReactNode;
}

function FileField<Value>(props: Props<Value> & Choosing): ReactNode {
  const { label, value, onChange, problems, upload, accept, onFile, children } = props;
  const t = useStudyAdminTexts();
  return (
    <fieldset className="grid min-w-0 grid-cols-1 content-start gap-2">
      <legend className="mb-2 text-base font-semibold">{label}</legend>
      {children}
      <div className="flex flex-wrap gap-2">
        <FileButton isSmall accept={accept} onFiles={([file]) => file && void onFile(file)}>
          <FileUp className="size-5" /> {t('guides.chooseFile')}
        </FileButton>
        {value && (
          <Button isSmall variant="quiet" onClick={() => onChange(null)}>
            {t('remove')}
          </Button>
        )}
      </div>
      <UploadStatus upload={upload} />
      <FieldProblems problems={problems} />
    </fieldset>
  );
}

export function PictureField(props: Props<Uploaded>): ReactNode {
  const [, send] = useGuidePictureUploadMutation();
  async function choose(file: File): Promise<void> {
    const answer = await props.upload.start(send, file, PICTURE_MEGABYTES);
    if (answer) props.onChange(uploaded(answer.image));
  }
  return (
    <FileField {...props} accept={PICTURE_TYPES} onFile={choose}>
      {props.value && <img src={props.value.url} alt="" className="arch aspect-4/5 w-24 rounded-b-lg object-cover" />}
    </FileField>
  );
}

export function HandoutField(props: Props<Uploaded & { name: string }>): ReactNode {
  const [, send] = useHandoutUploadMutation();
  async function choose(file: File): Promise<void> {
    const answer = await props.upload.start(send, file, HANDOUT_MEGABYTES);
    if (answer) props.onChange(answer.document);
  }
  return (
    <FileField {...props} accept={HANDOUT_TYPES} onFile={choose}>
      {props.value && (
        <a href={props.value.url} download className="link tap">
          {props.value.name}
        </a>
      )}
    </FileField>
  );
}
