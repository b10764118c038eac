import type { ReactNode } from 'react';
import { useCommonTexts } from '../texts.ts';
import { Button } from '../ui/button.tsx';

export function EditButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  const label = useCommonTexts()('edit');
  return (
    <Button isSmall aria-haspopup="dialog" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </Button>
  );
}
