import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useNoticeMarkReadMutation, useOwnNoticesQuery, type OwnNoticesQuery } from '#generated/notices.ts';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useNoticeTexts } from '../texts.ts';

function Notices({ notices, unreadNoticeCount }: OwnNoticesQuery['viewer']): ReactNode {
  const t = useNoticeTexts();
  const format = useFormat();
  const act = useAction();
  const [, markRead] = useNoticeMarkReadMutation();
  return (
    <div>
      {notices.nodes.length === 0 && <p className="text-soft">{t('none')}</p>}
      <ul className="divide-line divide-y">
        {notices.nodes.map(({ id, title, path, createdAt, isRead }) => (
          <li key={id}>
            <Link to={path} onClick={() => isRead || void markRead({ id })} className="group flex gap-3 py-3">
              <span className="mt-2 size-2.5 flex-none">
                {!isRead && (
                  <span role="img" aria-label={t('unread')} className="bg-clay block size-full rounded-full" />
                )}
              </span>
              <span className="leading-snug">
                <span className={`underline-offset-4 group-hover:underline ${isRead ? '' : 'font-semibold'}`}>
                  {title}
                </span>
                <span className="text-soft block text-sm">{format.instant(createdAt)}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <Pager pageInfo={notices.pageInfo} />
      <div className="mt-4 flex flex-wrap items-center gap-x-5 gap-y-2">
        {unreadNoticeCount > 0 && (
          <Button isSmall onClick={() => void act(markRead({}))}>
            {t('markAllRead')}
          </Button>
        )}
        <Link to="/settings#notices" className="link tap text-base">
          {t('choose')}
        </Link>
      </div>
    </div>
  );
}

export function MyNotices(): ReactNode {
  const t = useNoticeTexts();
  const { after, before } = useListParams().page;
  const query = useOwnNoticesQuery({ variables: { after, before } });
  usePolling(query[1], 60);
  return (
    <Card title={t('title')}>
      <Loaded query={query}>{({ viewer }) => <Notices {...viewer} />}</Loaded>
    </Card>
  );
}
