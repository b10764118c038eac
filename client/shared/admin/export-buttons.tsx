import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MutationAnswer, Problem } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { decodeFile, saveFile } from '#shared/save-file.ts';
import { Button } from '#shared/ui/button.tsx';
import { useAdminTexts } from './texts.ts';

const FORMATS = ['xlsx', 'csv'] as const;
type Format = (typeof FORMATS)[number];

type Exported = Record<string, { userErrors: Problem[]; file: Parameters<typeof decodeFile>[0] | null }>;

export function ExportButtons({ send }: { send: (format: Format) => Promise<MutationAnswer<Exported>> }): ReactNode {
  const t = useAdminTexts();
  const act = useAction();
  const [underWay, setUnderWay] = useState<Format>();

  async function download(format: Format): Promise<void> {
    setUnderWay(format);
    const payload = await act(send(format));
    setUnderWay(undefined);
    if (payload?.file) saveFile(decodeFile(payload.file));
  }

  return FORMATS.map((format) => (
    <Button key={format} isSmall isBusy={underWay === format} onClick={() => void download(format)}>
      <Download className="size-5" /> {t(`exportAs.${format}`)}
    </Button>
  ));
}
