import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnGroupsQuery, type OwnGroupsQuery } from '#generated/group-finder.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useGroupTexts } from '../texts.ts';
import { groupPath, useWording } from '../wording.ts';

const ROW = 'flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 first:pt-0 last:pb-0';

function OwnGroups({ groups, groupInvitations, groupWaitlists }: OwnGroupsQuery['viewer']): ReactNode {
  const t = useGroupTexts();
  const wording = useWording();
  return (
    <ul className="divide-line divide-y">
      {[...groupInvitations, ...groupWaitlists].map((group) => (
        <li key={group.id} className={ROW}>
          <Link to={groupPath(group)} className="link tap">
            {group.name}
          </Link>
          {groupInvitations.includes(group) ? (
            <Badge tone="success">{t('own.invited')}</Badge>
          ) : (
            <Badge>{t('own.waitlisted')}</Badge>
          )}
        </li>
      ))}
      {groups.map(({ id, name, memberView, leaderView }) => {
        const next = memberView?.meetings.find(({ isCancelled }) => !isCancelled);
        return (
          <li key={id} className={ROW}>
            <Link to={groupPath({ id })} className="min-h-11 flex-[1_1_12rem] leading-snug">
              <span className="link">{name}</span>
              {next && (
                <span className="text-soft mt-1 block text-base">{t('own.next', { when: wording.meeting(next) })}</span>
              )}
            </Link>
            {leaderView && (
              <ButtonLink isSmall to={`${groupPath({ id })}/lead`} className="flex-wrap">
                <span aria-hidden>{t('own.lead')}</span>
                <span className="sr-only">{t('own.leadNamed', { name })}</span>
                {leaderView.requests.length > 0 && (
                  <Badge>{t('own.waiting', { count: leaderView.requests.length })}</Badge>
                )}
              </ButtonLink>
            )}
          </li>
        );
      })}
    </ul>
  );
}

const isEmpty = ({ viewer }: OwnGroupsQuery): boolean =>
  viewer.groups.length + viewer.groupInvitations.length + viewer.groupWaitlists.length === 0;

export function MyGroups({ isHiddenWhenEmpty }: { isHiddenWhenEmpty?: boolean }): ReactNode {
  const t = useGroupTexts();
  const query = useOwnGroupsQuery();
  const [{ data }] = query;
  if (isHiddenWhenEmpty && data && isEmpty(data)) return null;
  return (
    <Card title={t('own.title')}>
      <Loaded query={query}>
        {(own) =>
          isEmpty(own) ? (
            <>
              <p className="text-soft">{t('own.none')}</p>
              <Link to="/community/groups" className="link tap">
                {t('find')}
              </Link>
            </>
          ) : (
            <OwnGroups {...own.viewer} />
          )
        }
      </Loaded>
    </Card>
  );
}
