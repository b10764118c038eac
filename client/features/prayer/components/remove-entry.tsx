import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { usePrayerTexts } from '../texts.ts';

const QUOTED_LENGTH = 80;

export function RemoveEntry({
  body,
  remove,
}: {
  body: string;
  remove: () => Promise<MutationAnswer<MutationData>>;
}): ReactNode {
  const t = usePrayerTexts();
  const act = useAction();
  const words = body.length > QUOTED_LENGTH ? `${body.slice(0, QUOTED_LENGTH)}…` : body;
  return (
    <ConfirmButton
      isSmall
      variant="quiet"
      aria-label={t('remove.action')}
      title={t('remove.title')}
      consequence={t('remove.consequence', { words })}
      confirmLabel={t('remove.action')}
      onConfirm={() => act(remove())}
    >
      <Trash2 className="size-4.5" />
    </ConfirmButton>
  );
}
