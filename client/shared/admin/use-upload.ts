import { createContext, useContext, useState } from 'react';
import type { OperationContext } from 'urql';
import {
  useOutcome,
  type MutationAnswer,
  type MutationData,
  type PayloadOf,
  type Problem,
} from '#shared/api/outcome.ts';
import { fetchWithProgress } from '#shared/api/upload-progress.ts';
import { useAdminTexts } from './texts.ts';

export const PICTURE_MEGABYTES = 30;

export type SendFile<Data> = (
  variables: { file: File },
  context: Partial<OperationContext>,
) => Promise<MutationAnswer<Data>>;

export interface Upload {
  /** From 0 to 1 while a file is on its way. */
  progress: number | undefined;
  problems: Problem[];
  start: <Data extends MutationData>(
    send: SendFile<Data>,
    file: File,
    megabytes: number,
  ) => Promise<PayloadOf<Data> | undefined>;
}

/** Counts the uploads under way in an Editor, which cannot be saved until they end. */
export const UploadCounter = createContext<(step: 1 | -1) => void>(() => undefined);

/** One file at a time. A file past the limit is refused before any of it is sent. */
export function useUpload(): Upload {
  const t = useAdminTexts();
  const outcomeOf = useOutcome();
  const count = useContext(UploadCounter);
  const [progress, setProgress] = useState<number>();
  const [problems, setProblems] = useState<Problem[]>([]);
  return {
    progress,
    problems,
    async start(send, file, megabytes) {
      if (file.size > megabytes * 1024 * 1024) {
        setProblems([
          { code: 'FILE_TOO_LARGE', field: null, message: t('upload.tooLarge', { name: file.name, megabytes }) },
        ]);
        return undefined;
      }
      setProblems([]);
      setProgress(0);
      count(1);
      const outcome = outcomeOf(await send({ file }, { fetch: fetchWithProgress(setProgress) }));
      setProgress(undefined);
      count(-1);
      setProblems(outcome.problems ?? []);
      return outcome.payload;
    },
  };
}
