import { useState } from 'react';
import type { PrintoutCreateMutation } from '#generated/printing.ts';
import { saveAdminFile } from '#shared/save-file.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import { usePrintingTexts } from './texts.ts';

type Printout = PrintoutCreateMutation['printoutCreate'];

export function useDownload(): [isBusy: boolean, download: (printout: Printout | undefined) => Promise<void>] {
  const t = usePrintingTexts();
  const [isBusy, setBusy] = useState(false);
  async function download(printout: Printout | undefined): Promise<void> {
    if (!printout?.filePath || !printout.fileName) return;
    setBusy(true);
    const isSaved = await saveAdminFile(printout.filePath, printout.fileName);
    setBusy(false);
    showToast(
      isSaved ? { title: t('saved', { name: printout.fileName }) } : { title: t('failed'), tone: 'destructive' },
    );
  }
  return [isBusy, download];
}
