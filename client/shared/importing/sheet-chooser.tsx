import { FileUp } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import type { Problem } from '#shared/api/outcome.ts';
import { fetchWithProgress } from '#shared/api/upload-progress.ts';
import { FileButton } from '#shared/ui/file-button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { useImportingTexts } from './texts.ts';

const MEGABYTES = 20;
/** The rest of the bar is the server's reading. */
const SENDING_SHARE = 0.7;

interface Props {
  /** Sends the file with this `fetch`, and gives the problems if it is refused. */
  upload: (file: File, context: { fetch: typeof fetch }) => Promise<Problem[] | undefined>;
}

export function SheetChooser({ upload }: Props): ReactNode {
  const t = useImportingTexts();
  const [sending, setSending] = useState<{ name: string; sent: number }>();
  const [refusal, setRefusal] = useState<string>();

  async function send([file]: File[]): Promise<void> {
    if (!file || sending) return;
    const { name } = file;
    if (file.size > MEGABYTES * 1024 * 1024) return setRefusal(`${name}: ${t('tooLarge', { megabytes: MEGABYTES })}`);
    setRefusal(undefined);
    setSending({ name, sent: 0 });
    const problems = await upload(file, { fetch: fetchWithProgress((sent) => setSending({ name, sent })) });
    setSending(undefined);
    if (problems) setRefusal(`${name}: ${problems.map(({ message }) => message).join(' ')}`);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void send([...event.dataTransfer.files]);
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <div
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
        className="border-line bg-cream rounded-2xl border-2 border-dashed px-4 py-6 text-center"
      >
        {sending ? (
          <ProgressBar
            label={t(sending.sent < 1 ? 'sending' : 'reading', sending)}
            fraction={sending.sent * SENDING_SHARE}
          />
        ) : (
          <FileButton variant="primary" accept=".csv,.tsv,.txt,.xlsx,.xls" onFiles={(files) => void send(files)}>
            <FileUp className="size-5" /> {t('choose')}
          </FileButton>
        )}
        <p className="text-soft mt-3 text-sm">{t('limits', { megabytes: MEGABYTES })}</p>
      </div>
    </div>
  );
}
