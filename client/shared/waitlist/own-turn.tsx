import type { ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useWaitlistTexts } from './texts.ts';

interface Props {
  place: number;
  leave: () => Promise<MutationAnswer<MutationData>>;
}

export function OwnTurn({ place, leave }: Props): ReactNode {
  const t = useWaitlistTexts();
  const act = useAction();
  return (
    <Notice role="status">
      <p>
        <b>{t('place', { place })}</b> {t('promise')}
      </p>
      <ConfirmButton
        isSmall
        className="mt-3"
        title={t('leaveTitle')}
        consequence={t('leaveConsequence')}
        confirmLabel={t('leave')}
        onConfirm={() => act(leave(), t('left'))}
      >
        {t('leave')}
      </ConfirmButton>
    </Notice>
  );
}
