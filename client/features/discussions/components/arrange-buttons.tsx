import type { ReactNode } from 'react';
import type { DiscussionTopicArrangeMutationVariables } from '#generated/discussions.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button } from '#shared/ui/button.tsx';
import { useDiscussionTexts } from '../texts.ts';

interface Props {
  topic: { id: string; isPinned: boolean; isLocked: boolean };
  /** A leader's mutation, or a moderator's. */
  arrange: (variables: DiscussionTopicArrangeMutationVariables) => Promise<MutationAnswer<MutationData>>;
}

export function ArrangeButtons({ topic: { id, isPinned, isLocked }, arrange }: Props): ReactNode {
  const t = useDiscussionTexts();
  const act = useAction();
  return (
    <>
      <Button isSmall onClick={() => void act(arrange({ id, isPinned: !isPinned }))}>
        {t(isPinned ? 'unpin' : 'pin')}
      </Button>
      <Button isSmall onClick={() => void act(arrange({ id, isLocked: !isLocked }))}>
        {t(isLocked ? 'unlock' : 'lock')}
      </Button>
    </>
  );
}
