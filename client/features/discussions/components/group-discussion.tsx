import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '#shared/ui/card.tsx';
import { useDiscussionTexts } from '../texts.ts';
import { StartTopic } from './start-topic.tsx';
import TopicList from './topic-list.tsx';

export function GroupDiscussion({ groupId }: { groupId: string }): ReactNode {
  const t = useDiscussionTexts();
  return (
    <Card title={t('inGroup')} description={t('groupHint')}>
      <StartTopic isSmall groupId={groupId} className="mb-5" />
      <TopicList groupId={groupId} first={5} />
      <Link to={`/community/discussions?group=${groupId}`} className="link tap mt-2 text-base">
        {t('all')}
      </Link>
    </Card>
  );
}
