import type { ReactNode } from 'react';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { useAdminTexts } from './texts.ts';
import type { Upload } from './use-upload.ts';

export function UploadStatus({ upload: { progress, problems } }: { upload: Upload }): ReactNode {
  const t = useAdminTexts();
  if (progress === undefined) return <FieldProblems problems={problems} />;
  return <ProgressBar label={t('upload.sending')} fraction={progress} />;
}
