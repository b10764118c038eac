import { KeySquare, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useApiTokenCreateMutation,
  useApiTokenRevokeMutation,
  useApiTokensQuery,
  useApiTokenTakeOverMutation,
  type ApiTokensQuery,
} from '#generated/api-tokens.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { CheckboxGroup, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';
import { useScopeName } from '../use-scope-name.ts';
import { nameOf } from './user-dialogs.tsx';

type Token = ApiTokensQuery['apiTokens']['nodes'][number];

const DAY_MS = 24 * 60 * 60_000;

const expiryAfter = (days: number): string | null => (days ? new Date(Date.now() + days * DAY_MS).toISOString() : null);

function NewTokenDialog({ scopes, onClose }: { scopes: string[]; onClose: () => void }): ReactNode {
  const t = useStaffTexts();
  const scopeName = useScopeName();
  const [, create] = useApiTokenCreateMutation();
  const [token, setToken] = useState<string | null>(null);
  const form = useForm({
    initial: { name: '', days: 365, scopes: [] as string[] },
    send: ({ days, ...input }) => create({ input: { ...input, expiresAt: expiryAfter(days) } }),
    onSuccess: (payload) => setToken(payload.token),
  });
  if (token) {
    return (
      <Dialog title={form.values.name} onClose={onClose}>
        <p>{t('tokens.copyNow')}</p>
        <code className="card mt-4 block select-all">{token}</code>
      </Dialog>
    );
  }
  const lifetimes = [30, 90, 365, 0].map((count) => ({
    value: count,
    label: count ? t('tokens.days', { count }) : t('tokens.never'),
  }));
  return (
    <FormDialog title={t('tokens.create')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('tokens.name')} data-first-focus />
      <SelectField {...form.field('days')} label={t('tokens.expires')} choices={lifetimes} />
      <CheckboxGroup
        {...form.field('scopes')}
        label={t('session.scopes')}
        choices={scopes.map((value) => ({ value, label: value, hint: scopeName(value) }))}
      />
    </FormDialog>
  );
}

function Standing({ name, status }: Token): ReactNode {
  const t = useStaffTexts();
  return (
    <>
      <span className="font-semibold">{name}</span>{' '}
      {status === 'working' ? (
        <Badge tone="success">{t('tokens.working')}</Badge>
      ) : (
        <>
          <Badge tone={status === 'narrowed' ? 'info' : 'error'}>
            {t(status === 'narrowed' ? 'tokens.narrowed' : 'tokens.stopped')}
          </Badge>
          <span className="text-soft block text-sm font-normal">{t(`tokens.why.${status}`)}</span>
        </>
      )}
    </>
  );
}

function Owner({ owner, isFromCommand, parentName }: Token): ReactNode {
  const t = useStaffTexts();
  return (
    <>
      {owner ? nameOf(owner) : t(isFromCommand ? 'tokens.fromCommand' : 'tokens.nobody')}
      {owner?.fullName && <span className="text-soft block text-sm">{owner.email}</span>}
      {parentName && <span className="text-soft block text-sm">{t('tokens.madeBy', { name: parentName })}</span>}
    </>
  );
}

function Actions({ id, name, owner, status }: Token): ReactNode {
  const t = useStaffTexts();
  const act = useAction();
  const { viewer } = useSession();
  const [, takeOver] = useApiTokenTakeOverMutation();
  const [, revoke] = useApiTokenRevokeMutation();
  return (
    <div className="flex flex-wrap gap-2 md:justify-end">
      {status !== 'expired' && owner?.id !== viewer?.id && (
        <Button isSmall onClick={() => void act(takeOver({ id }), t('tokens.takenOver', { name }))}>
          {t('tokens.takeOver')}
        </Button>
      )}
      <ConfirmButton
        isSmall
        title={name}
        consequence={t('tokens.revokeConsequence', { name })}
        confirmLabel={t('tokens.revoke')}
        onConfirm={() => act(revoke({ id }))}
      >
        {t('tokens.revoke')}
      </ConfirmButton>
    </div>
  );
}

export default function ApiTokensPage(): ReactNode {
  const t = useStaffTexts();
  const format = useFormat();
  const { page } = useListParams();
  const query = useApiTokensQuery({ variables: page });
  const when = (instant: string | null): string => (instant ? format.instant(instant) : t('tokens.never'));
  return (
    <ListPage
      title={t('tokens.title')}
      description={t('tokens.description')}
      actions={
        <DialogButton
          variant="primary"
          dialog={(close) => <NewTokenDialog scopes={query[0].data?.scopes ?? []} onClose={close} />}
        >
          <Plus className="size-5" /> {t('tokens.create')}
        </DialogButton>
      }
      query={query}
      connection={({ apiTokens }) => apiTokens}
      empty={{ icon: KeySquare, title: t('tokens.empty'), description: t('tokens.emptyHint') }}
      columns={[
        { title: t('tokens.name'), cell: (token) => <Standing {...token} /> },
        { title: t('tokens.owner'), cell: (token) => <Owner {...token} /> },
        {
          title: t('session.scopes'),
          cell: ({ status, scopes, activeScopes }) => (status === 'narrowed' ? activeScopes : scopes).join(', '),
        },
        { title: t('tokens.lastUsed'), cell: ({ lastUsedAt }) => when(lastUsedAt) },
        { title: t('tokens.expires'), cell: ({ expiresAt }) => when(expiresAt) },
        { cell: (token) => <Actions {...token} /> },
      ]}
    />
  );
}
