import pLimit from 'p-limit';
import { useState } from 'react';
import { usePhotoUploadMutation, type PhotoInput } from '#generated/admin-photos.ts';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { PICTURE_MEGABYTES } from '#shared/admin/use-upload.ts';
import { useOutcome } from '#shared/api/outcome.ts';
import { fetchWithProgress } from '#shared/api/upload-progress.ts';

/** Sending fills this much of a file's progress; the rest is the server's processing. */
const SENDING_SHARE = 0.8;

export interface QueuedPhoto {
  file: File;
  progress: number;
  failure?: { message: string; canRetry: boolean };
}

/** Sends files one at a time, in order. A refused file does not stop the others. */
export function usePhotoQueue(): { queue: QueuedPhoto[]; add: (files: File[], input: PhotoInput) => void } {
  const t = useAdminTexts();
  const outcomeOf = useOutcome();
  const [, upload] = usePhotoUploadMutation();
  const [queue, setQueue] = useState<QueuedPhoto[]>([]);
  const [oneAtATime] = useState(() => pLimit(1));

  async function send(file: File, input: PhotoInput): Promise<void> {
    const report = (news: Partial<QueuedPhoto>): void =>
      setQueue((all) => all.map((each) => (each.file === file ? { ...each, ...news } : each)));
    if (file.size > PICTURE_MEGABYTES * 1024 * 1024) {
      const message = t('upload.tooLarge', { name: file.name, megabytes: PICTURE_MEGABYTES });
      return report({ progress: 1, failure: { message, canRetry: false } });
    }
    const fetch = fetchWithProgress((sent) => report({ progress: sent * SENDING_SHARE }));
    const [problem] = outcomeOf(await upload({ file, input }, { fetch })).problems ?? [];
    // Only a refusal of the file itself already names it.
    const canRetry = problem?.field !== 'file';
    report({
      progress: 1,
      failure: problem && { message: canRetry ? `${file.name}: ${problem.message}` : problem.message, canRetry },
    });
  }

  function add(files: File[], input: PhotoInput): void {
    setQueue((all) => [
      ...(all.some(({ progress }) => progress < 1) ? all : []),
      ...files.map((file) => ({ file, progress: 0 })),
    ]);
    for (const file of files) void oneAtATime(send, file, input);
  }

  return { queue, add };
}
