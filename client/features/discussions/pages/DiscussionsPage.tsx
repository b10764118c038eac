import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDiscussionForumsQuery } from '#generated/discussions.ts';
import { KnownOnly } from '#shared/approval/known-only.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { SearchBox } from '#shared/ui/list-controls.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { StartTopic } from '../components/start-topic.tsx';
import TopicList from '../components/topic-list.tsx';
import { useDiscussionTexts } from '../texts.ts';
import { forumPath } from '../topic.ts';

function Forum({ groups }: { groups: { id: string; name: string }[] }): ReactNode {
  const t = useDiscussionTexts();
  const { get, page } = useListParams();
  const chosen = groups.find(({ id }) => id === get('group')) ?? null;
  const groupId = chosen?.id ?? null;
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-6 lg:grid-cols-[21rem_1fr]">
      <div className="grid grid-cols-1 gap-5">
        {groups.length > 0 && (
          <nav aria-label={t('forums')} className="flex flex-wrap gap-2">
            {[null, ...groups].map((group) => (
              <Link key={group?.id ?? ''} to={forumPath(group)} aria-current={group === chosen} className="chip">
                {group?.name ?? t('everyone')}
              </Link>
            ))}
          </nav>
        )}
        <SearchBox key={groupId} label={t('search')} />
        <Link to="/community/discussions/mine" className="link tap justify-self-start text-base">
          {t('own.title')}
        </Link>
      </div>
      <div>
        <div className="mb-5 flex flex-wrap items-center justify-between gap-4">
          <h2 className="text-3xl">{chosen?.name ?? t('everyone')}</h2>
          <StartTopic variant="primary" groupId={groupId} />
        </div>
        <TopicList key={groupId} groupId={groupId} first={20} page={page} />
      </div>
    </div>
  );
}

function Forums(): ReactNode {
  return <Loaded query={useDiscussionForumsQuery()}>{({ viewer }) => <Forum groups={viewer.groups} />}</Loaded>;
}

export default function DiscussionsPage(): ReactNode {
  const t = useDiscussionTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t('description')} />
      <MembersOnly>
        <KnownOnly>
          <div className="shell pt-8 pb-20">
            <Forums />
          </div>
        </KnownOnly>
      </MembersOnly>
    </>
  );
}
