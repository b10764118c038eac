import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useTwoFactorTexts } from './texts.ts';

export function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const t = useTwoFactorTexts();
  return (
    <Dialog title={t('codesTitle')} onClose={onClose}>
      <p>{t('codesDescription')}</p>
      <ul className="border-line my-5 grid grid-cols-2 gap-2 rounded-2xl border bg-white px-2 py-4 text-center font-mono text-base">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap justify-end gap-3">
        <a
          download="recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(codes.join('\n'))}`}
          className={buttonClass({})}
        >
          <Download className="size-5" /> {t('download')}
        </a>
        <Button variant="primary" onClick={onClose}>
          {t('kept')}
        </Button>
      </div>
    </Dialog>
  );
}
