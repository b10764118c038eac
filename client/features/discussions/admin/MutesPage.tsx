import type { ReactNode } from 'react';
import { useDiscussionMuteLiftMutation, useDiscussionMutesQuery } from '#generated/discussion-moderation.ts';
import { MuteList } from '#shared/moderation/mute-list.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useDiscussionAdminTexts } from './texts.ts';

export default function MutesPage(): ReactNode {
  const query = useDiscussionMutesQuery({ variables: useListParams().page });
  const [, lift] = useDiscussionMuteLiftMutation();
  return <MuteList {...{ query, lift }} description={useDiscussionAdminTexts()('mutesDescription')} />;
}
