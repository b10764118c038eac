import type { ReactNode } from 'react';
import { useSamplesQuery, useSamplesRemoveMutation } from '#generated/setup.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { useDashboardTexts } from './texts.ts';

export function RemoveSamplesButton(): ReactNode {
  const t = useDashboardTexts();
  const act = useAction();
  const [{ data }] = useSamplesQuery();
  const [, remove] = useSamplesRemoveMutation();
  const kinds = data?.samples.map(({ label, count }) => `${label.toLowerCase()} (${count})`).join(', ') ?? '';
  return (
    <ConfirmButton
      isSmall
      disabled={!data}
      title={t('removal.title')}
      consequence={t('removal.consequence', { kinds })}
      confirmLabel={t('removal.confirm')}
      onConfirm={() => act(remove({}), t('removal.done'))}
    >
      {t('removal.confirm')}
    </ConfirmButton>
  );
}
