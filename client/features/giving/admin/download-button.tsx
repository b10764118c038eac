import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveAdminFile } from '#shared/save-file.ts';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useGivingTexts } from './texts.ts';

interface Props {
  label: string;
  /** Asks the server for the file. */
  prepare: () => Promise<{ filePath?: string | null; fileName?: string | null } | null | undefined>;
}

export function DownloadButton({ label, prepare }: Props): ReactNode {
  const t = useGivingTexts();
  const [isBusy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    const { filePath, fileName } = (await prepare()) ?? {};
    if (filePath && fileName && !(await saveAdminFile(filePath, fileName)))
      showToast({ title: t('ledger.exportFailed'), tone: 'destructive' });
    setBusy(false);
  }

  return (
    <Button isBusy={isBusy} onClick={() => void download()}>
      <Download className="size-5" /> {label}
    </Button>
  );
}
