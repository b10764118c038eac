import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminLiveStreamsQuery,
  useLiveStreamArchiveMutation,
  useLiveStreamEndMutation,
  useLiveStreamStartMutation,
  type EditableStreamFragment,
} from '#generated/admin-streams.ts';
import { EditButton } from '#shared/admin/edit-button.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { LiveFollower } from '../components/live-follower.tsx';
import { StreamEditor } from './stream-editor.tsx';
import { useLiveAdminTexts } from './texts.ts';

const TONES = { scheduled: 'success', live: 'error', ended: 'info' } as const;

interface Props {
  stream: EditableStreamFragment;
  /** The stream that is live now. */
  current?: EditableStreamFragment;
}

function StartButton({ stream: { id, phase }, current }: Props): ReactNode {
  const [t, act, inLanguage] = [useLiveAdminTexts(), useAction(), useInLanguage()];
  const [{ fetching }, start] = useLiveStreamStartMutation();
  const label = t(phase === 'ended' ? 'goLiveAgain' : 'goLiveNow');
  return current ? (
    <ConfirmButton
      isSmall
      title={t('replaceQuestion', { name: inLanguage(current.title) })}
      consequence={t('replaceConsequence')}
      confirmLabel={t('replace')}
      onConfirm={() => act(start({ id, endsCurrent: true }))}
    >
      {label}
    </ConfirmButton>
  ) : (
    <Button isSmall isBusy={fetching} onClick={() => void act(start({ id, endsCurrent: false }))}>
      {label}
    </Button>
  );
}

function NextSteps({ stream, current }: Props): ReactNode {
  const t = useLiveAdminTexts();
  const act = useAction();
  const { id, phase, sermonId } = stream;
  const [, end] = useLiveStreamEndMutation();
  const [archiving, archive] = useLiveStreamArchiveMutation();
  if (phase === 'live') {
    return (
      <>
        <ConfirmButton
          isSmall
          variant="danger"
          title={t('endQuestion')}
          consequence={t('endConsequence')}
          confirmLabel={t('end')}
          onConfirm={() => act(end({ id }))}
        >
          {t('end')}
        </ConfirmButton>
        <ButtonLink isSmall to="/watch">
          {t('view')}
        </ButtonLink>
      </>
    );
  }
  if (sermonId) {
    return (
      <ButtonLink isSmall to={`/admin/content/sermons?edit=${sermonId}`}>
        {t('openSermon')}
      </ButtonLink>
    );
  }
  return (
    <>
      {phase === 'ended' && (
        <Button
          isSmall
          variant="primary"
          isBusy={archiving.fetching}
          onClick={() => void act(archive({ id }), t('archived'))}
        >
          {t('archive')}
        </Button>
      )}
      <StartButton {...{ stream, current }} />
    </>
  );
}

function StreamRow({ stream, current }: Props): ReactNode {
  const [, open] = useOpenItem();
  const t = useLiveAdminTexts();
  const format = useFormat();
  const name = useInLanguage()(stream.title);
  return (
    <li
      className={`card flex flex-wrap items-center gap-x-6 gap-y-3 sm:p-5 ${stream.phase === 'live' ? 'border-danger' : ''}`}
    >
      <div className="min-w-0 flex-[1_1_16rem]">
        <Badge tone={TONES[stream.phase]}>{t(`phase.${stream.phase}`)}</Badge>
        <h2 className="mt-1 text-xl">{name}</h2>
        <p className="text-soft">{format.instant(stream.startsAt)}</p>
        <p className="text-soft text-sm">{stream.videoUrl}</p>
      </div>
      <div className="flex min-w-0 flex-wrap gap-2">
        <NextSteps {...{ stream, current }} />
        <EditButton name={name} onClick={() => open(stream.id)} />
      </div>
    </li>
  );
}

export default function StreamsPage(): ReactNode {
  const t = useLiveAdminTexts();
  const query = useAdminLiveStreamsQuery({ variables: useListParams().page });
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      add={t('add')}
      intro={<LiveFollower refetch={query[1]} />}
      query={query}
      empty={{ icon: RadioTower, title: t('none'), description: t('noneHint') }}
      editor={StreamEditor}
    >
      {(streams) => (
        <ul className="grid grid-cols-1 gap-3">
          {streams.map((stream) => (
            <StreamRow key={stream.id} stream={stream} current={streams.find(({ phase }) => phase === 'live')} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
