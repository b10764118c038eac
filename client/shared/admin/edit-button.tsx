import type { ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';

export function EditButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  const label = useCommonTexts()('edit');
  return (
    <Button isSmall aria-haspopup="dialog" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </Button>
  );
}
