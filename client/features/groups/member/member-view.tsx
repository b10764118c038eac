import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { GroupChangedDocument, useGroupMemberViewQuery, type GroupMemberViewQuery } from '#generated/group-member.ts';
import { useGroupLeaveMutation, type ShownGroupFragment } from '#generated/group-page.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useLive } from '#shared/api/use-live.ts';
import { useFormat } from '#shared/format.ts';
import { MemberName } from '#shared/session/member-name.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { MeetingFacts, NextMeeting } from './meetings.tsx';
import { useMemberTexts } from './texts.ts';

type MemberView = NonNullable<NonNullable<GroupMemberViewQuery['group']>['memberView']>;

const MESSAGE_COUNTS = { latest: 2, all: 100 };
const COLUMN = 'unboxed grid grid-cols-1 gap-12';

function Guide({ studyGuide, guideText }: MemberView): ReactNode {
  const t = useMemberTexts();
  return (
    <section>
      <h2 className="text-2xl sm:text-3xl">{t('guide')}</h2>
      {studyGuide && (
        <div className="mt-4">
          <h3 className="text-xl">{studyGuide.title}</h3>
          <p className="text-soft measure mt-1 empty:hidden">{studyGuide.summary}</p>
          <ButtonLink isSmall to={studyGuide.path} className="mt-3">
            <BookOpen className="size-5" /> {t('openGuide')}
          </ButtonLink>
        </div>
      )}
      <p className="measure mt-4 whitespace-pre-line empty:hidden">{guideText}</p>
      {!studyGuide && !guideText && <p className="text-soft mt-3">{t('noGuide')}</p>}
    </section>
  );
}

function Messages({ messages, onMore }: Pick<MemberView, 'messages'> & { onMore?: () => void }): ReactNode {
  const t = useMemberTexts();
  const format = useFormat();
  if (messages.nodes.length === 0) return null;
  return (
    <section>
      <h2 className="text-2xl sm:text-3xl">{t('messages')}</h2>
      <ul className="mt-4 grid grid-cols-1 gap-5">
        {messages.nodes.map(({ id, body, author, createdAt }) => (
          <li key={id} className="border-accent measure border-l-2 pl-4">
            <p className="whitespace-pre-line">{body}</p>
            <p className="text-soft text-sm">
              {author && <MemberName {...author} />} · {format.instant(createdAt)}
            </p>
          </li>
        ))}
      </ul>
      {onMore && messages.totalCount > messages.nodes.length && (
        <Button isSmall className="mt-4" onClick={onMore}>
          {t('earlier')}
        </Button>
      )}
    </section>
  );
}

function Companions({ companions, group }: Pick<MemberView, 'companions'> & { group: ShownGroupFragment }): ReactNode {
  const t = useMemberTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, leave] = useGroupLeaveMutation();
  return (
    <Card title={t('companions')}>
      <ul className="grid gap-1.5">
        {companions.map(({ name, isStaff, isLeader }, index) => (
          <li key={index}>
            <MemberName {...{ name, isStaff }} /> {isLeader && <Badge>{t('leader')}</Badge>}
          </li>
        ))}
      </ul>
      <ConfirmButton
        isSmall
        className="mt-5"
        title={t('leaveTitle', { name: group.name })}
        consequence={t('leaveConsequence')}
        confirmLabel={t('leave')}
        onConfirm={async () => (await act(leave({ id: group.id }), t('left'))) && navigate('/community/groups')}
      >
        {t('leave')}
      </ConfirmButton>
    </Card>
  );
}

interface Props {
  group: ShownGroupFragment;
  /** The page asks again whether the reader is still in the group. */
  onChange: () => void;
  children: ReactNode;
}

export default function MemberView({ group, onChange, children }: Props): ReactNode {
  const t = useMemberTexts();
  const [messageCount, setMessageCount] = useState(MESSAGE_COUNTS.latest);
  const query = useGroupMemberViewQuery({ variables: { id: group.id, messageCount } });
  useLive(GroupChangedDocument, {
    variables: { id: group.id },
    catchUp() {
      query[1]({ requestPolicy: 'network-only' });
      onChange();
    },
  });
  const showAll = messageCount < MESSAGE_COUNTS.all ? () => setMessageCount(MESSAGE_COUNTS.all) : undefined;
  return (
    <>
      <div className="shell pt-8 pb-14 md:pb-20">
        <Loaded query={query} placeholder={<Skeleton shape="h-40" />}>
          {(data) => {
            const view = data.group?.memberView;
            if (!view) return null;
            const next = view.meetings.find(({ isCancelled }) => !isCancelled);
            const others = view.meetings.filter((meeting) => meeting !== next).slice(0, 4);
            return (
              <div className="grid grid-cols-1 items-start gap-x-20 gap-y-12 lg:grid-cols-[1.6fr_1fr]">
                <div className={COLUMN}>
                  <NextMeeting meeting={next} group={group} />
                  <Messages messages={view.messages} onMore={showAll} />
                  <Guide {...view} />
                </div>
                <div className={COLUMN}>
                  {others.length > 0 && (
                    <Card title={t('coming')} description={[group.place, view.homeAddress].filter(Boolean).join(' · ')}>
                      <ul className="divide-line border-line divide-y border-y">
                        {others.map((meeting) => (
                          <li key={meeting.id} className="py-3">
                            <MeetingFacts meeting={meeting} />
                          </li>
                        ))}
                      </ul>
                    </Card>
                  )}
                  <Companions companions={view.companions} group={group} />
                </div>
              </div>
            );
          }}
        </Loaded>
      </div>
      {children}
    </>
  );
}
