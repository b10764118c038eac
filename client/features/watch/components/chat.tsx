import { Flag, MessagesSquare, SendHorizontal, ShieldAlert } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useChatMessageSendMutation, type ChatLineFragment } from '#generated/chat.ts';
import { useOutcome, type Problem } from '#shared/api/outcome.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { MemberName } from '#shared/session/member-name.tsx';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState, Skeleton } from '#shared/ui/states.tsx';
import { useWatchTexts } from '../texts.ts';
import { useChat } from '../use-chat.ts';

const DeleteMessage = lazy(() => import('./delete-message.tsx'));
const ReportMessage = lazy(() => import('./report-message.tsx'));
const ModerateHere = lazy(() => import('../admin/moderate-here.tsx'));

/** Decides what to show. The server decides what is allowed. */
const MODERATING_SCOPES = ['admin:*', 'admin:moderation'];

function Composer({ streamId, onSent }: { streamId: string; onSent: (message: ChatLineFragment) => void }): ReactNode {
  const t = useWatchTexts();
  const outcomeOf = useOutcome();
  const [{ fetching }, send] = useChatMessageSendMutation();
  const [text, setText] = useState('');
  const [problems, setProblems] = useState<Problem[]>([]);
  async function submit(): Promise<void> {
    if (fetching || !text.trim()) return;
    const outcome = outcomeOf(await send({ streamId, text }, { refetch: false }));
    setProblems(outcome.problems ?? []);
    if (!outcome.payload?.message) return;
    onSent(outcome.payload.message);
    // What was typed meanwhile begins the next message.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div className="flex gap-2">
        <input
          className="input"
          aria-label={t('chat.message')}
          placeholder={t('chat.message')}
          maxLength={300}
          enterKeyHint="send"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button
          type="submit"
          aria-label={t('chat.send')}
          className="icon-button bg-clay hover:bg-clay/90 size-12 text-white"
        >
          <SendHorizontal className="size-5" />
        </button>
      </div>
      <div role="alert">
        <FieldProblems problems={problems} />
      </div>
      <p className="text-soft mt-1.5 text-sm">{t('chat.public')}</p>
    </form>
  );
}

interface LineProps {
  message: ChatLineFragment;
  /** What the reader may do about other people's messages. */
  action?: 'moderate' | 'report';
  onAction: () => void;
}

function Line({ message, action, onAction }: LineProps): ReactNode {
  const t = useWatchTexts();
  return (
    <li className="flex items-start gap-1 py-1.5">
      <p className="min-w-0 flex-1 overflow-hidden leading-snug">
        <span className="text-clay block text-sm font-semibold">
          <MemberName name={message.authorName} isStaff={message.isFromStaff} />
        </span>
        {message.text}
      </p>
      <Suspense>{message.isOwn && <DeleteMessage message={message} />}</Suspense>
      {action && !message.isOwn && (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={t(`chat.${action}`, { name: message.authorName })}
          className="icon-button text-soft -mr-2"
          onClick={onAction}
        >
          {action === 'moderate' ? <ShieldAlert className="size-5" /> : <Flag className="size-4" />}
        </button>
      )}
    </li>
  );
}

export default function Chat({ streamId }: { streamId: string }): ReactNode {
  const t = useWatchTexts();
  const { viewer, status } = useSession();
  const { messages, apply } = useChat(streamId);
  const [atIssue, setAtIssue] = useState<ChatLineFragment>();
  const mayModerate = viewer?.staffScopes.some((scope) => MODERATING_SCOPES.includes(scope));
  const action = mayModerate ? 'moderate' : viewer ? 'report' : undefined;
  const ActionDialog = mayModerate ? ModerateHere : ReportMessage;
  return (
    <>
      {/* Reversed, so that the browser keeps the newest in view unless the reader has scrolled up. */}
      <div
        role="log"
        tabIndex={0}
        aria-label={t('chat.messages')}
        className="flex flex-[1_1_18rem] flex-col-reverse overflow-y-auto px-4 py-2 -outline-offset-4 [contain:size]"
      >
        {!messages && <Skeleton />}
        {messages?.length === 0 && <EmptyState icon={MessagesSquare} title={t('chat.empty')} />}
        <ul>
          {messages?.map((message) => (
            <Line key={message.id} message={message} action={action} onAction={() => setAtIssue(message)} />
          ))}
        </ul>
      </div>
      <div className="border-line border-t p-3">
        {viewer && <Composer streamId={streamId} onSent={(shown) => apply({ shown, hiddenIds: [] })} />}
        {!viewer && status !== 'loading' && (
          <ButtonLink isSmall to="/auth?next=%2Fwatch" className="w-full">
            {t('chat.signIn')}
          </ButtonLink>
        )}
      </div>
      {atIssue && (
        <Suspense>
          <ActionDialog message={atIssue} onClose={() => setAtIssue(undefined)} />
        </Suspense>
      )}
    </>
  );
}
