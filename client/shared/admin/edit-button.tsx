import { use, type ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { useAdminTexts } from './texts.ts';

export function EditButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  const [t, common] = [useAdminTexts(), useCommonTexts()];
  const label = use(ReadOnly) ? t('view') : common('edit');
  return (
    <Button isSmall onlyLooks aria-haspopup="dialog" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </Button>
  );
}
