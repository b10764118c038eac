import { Mail, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import {
  useCampaignCreateMutation,
  useCampaignToEditQuery,
  useCampaignUpdateMutation,
  type EditableCampaignFragment,
} from '#generated/campaigns.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PageEditor } from '#shared/admin/editor.tsx';
import { bothLanguages } from '#shared/forms/translated-field.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { AudienceFields } from './audience-fields.tsx';
import { MissingCampaign, ProviderNotice } from './notices.tsx';
import { isEditable } from './progress.ts';
import { useCampaignTexts } from './texts.ts';
import { WordingFields } from './wording-fields.tsx';

const CHANNELS = [
  { channel: 'email', Icon: Mail },
  { channel: 'text', Icon: MessageSquareText },
] as const;

interface Props {
  /** The campaign that the form starts from. */
  source?: EditableCampaignFragment;
  isNew: boolean;
}

function CampaignEditor({ source, isNew }: Props): ReactNode {
  const t = useCampaignTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const saved = isNew ? undefined : source;
  return (
    <AdminPage title={t(isNew ? 'newTitle' : 'editTitle')} description={t('editDescription')}>
      <PageEditor
        item={saved}
        create={useCampaignCreateMutation()}
        update={useCampaignUpdateMutation()}
        initial={{
          channel: source?.channel ?? 'email',
          subject: bothLanguages(source?.subject),
          body: bothLanguages(source?.body),
          audience: {
            statuses: source?.audience.statuses ?? [],
            tags: source?.audience.tags ?? [],
            listId: source ? (source.list?.id ?? null) : params.get('list'),
          },
        }}
        submitLabel={t('saveAndReview')}
        extraAction={
          <ButtonLink to={saved ? `/admin/email/${saved.id}` : '/admin/email'}>{common('cancel')}</ButtonLink>
        }
        onSaved={(id = saved?.id) => navigate(`/admin/email/${id}`)}
      >
        {({ field, values: { channel, body }, isDirty }) => (
          <>
            {saved && !isEditable(saved) && !isDirty && <Navigate replace to={`/admin/email/${saved.id}`} />}
            {saved?.status === 'scheduled' && <Notice>{t('editingScheduled')}</Notice>}
            <ProviderNotice channel={channel} />
            <Card title={t('whatToSay')}>
              <div role="group" aria-label={t('sendAs')} className="mb-5 flex flex-wrap gap-2">
                {CHANNELS.map(({ channel: each, Icon }) => (
                  <button
                    key={each}
                    type="button"
                    className="chip gap-2"
                    aria-pressed={each === channel}
                    onClick={() => field('channel').onChange(each)}
                  >
                    <Icon className="size-5" />
                    {t(`channel.${each}`)}
                  </button>
                ))}
              </div>
              <WordingFields channel={channel} subject={field('subject')} body={field('body')} />
            </Card>
            <Card title={t('audience.title')}>
              {source?.list && !source.list.id && (
                <Notice className="mb-5">{t('audience.listGone', { name: source.list.name })}</Notice>
              )}
              <AudienceFields audience={field('audience')} channel={channel} body={body} />
            </Card>
          </>
        )}
      </PageEditor>
    </AdminPage>
  );
}

function EditorFrom({ id, isNew }: { id: string; isNew: boolean }): ReactNode {
  return (
    <Loaded query={useCampaignToEditQuery({ variables: { id } })}>
      {({ campaign }) => (campaign ? <CampaignEditor source={campaign} isNew={isNew} /> : <MissingCampaign />)}
    </Loaded>
  );
}

export default function CampaignEditPage(): ReactNode {
  const { id } = useParams();
  const [params] = useSearchParams();
  const sourceId = id ?? params.get('from');
  return sourceId ? <EditorFrom key={sourceId} id={sourceId} isNew={!id} /> : <CampaignEditor isNew />;
}
