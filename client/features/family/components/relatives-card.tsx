import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOwnRelativesQuery, type OwnRelativesQuery } from '#generated/family.ts';
import { useRelativeEndMutation, useRelativeInviteMutation } from '#generated/relatives.ts';
import { useFormat } from '#shared/format.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { PrivateOnly, useIsShared } from '#shared/own-way/private-only.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Card } from '#shared/ui/card.tsx';
import { DialogButton } from '#shared/ui/dialog-button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { RelativeFields, RelativeList } from '../relatives/relative-parts.tsx';
import { useRelativeTexts } from '../relatives/texts.ts';
import { useFamilyTexts } from '../texts.ts';
import type { Closable } from './family-props.ts';

function InviteDialog({ onClose }: Closable): ReactNode {
  const t = useRelativeTexts();
  const [, invite] = useRelativeInviteMutation();
  const form = useForm({
    initial: { name: '', address: '' },
    send: (input) => invite({ input }),
    onSuccess(_, { name }): void {
      showToast({ title: t('invited', { name }) });
      onClose();
    },
  });
  return (
    <FormDialog title={t('invite')} submitLabel={t('send')} {...{ form, onClose }}>
      <RelativeFields field={form.field} />
    </FormDialog>
  );
}

function Acts({ nodes, pageInfo }: OwnRelativesQuery['viewer']['relativeActs']): ReactNode {
  const t = useFamilyTexts();
  const format = useFormat();
  return (
    <div className="mt-8">
      <h3 className="mb-3 text-xl">{t('relatives.acts')}</h3>
      {nodes.length === 0 && <p className="text-soft">{t('relatives.noActs')}</p>}
      <ul className="border-line grid grid-cols-1 gap-4 border-l-2 pl-4">
        {nodes.map(({ id, createdAt, relativeName, title, detail }) => (
          <li key={id}>
            <p className="text-soft text-base">
              <Facts>{[relativeName, format.instant(createdAt)]}</Facts>
            </p>
            <p className="font-semibold">{title}</p>
            <p className="text-base whitespace-pre-line">{detail}</p>
          </li>
        ))}
      </ul>
      <Pager pageInfo={pageInfo} />
    </div>
  );
}

export function RelativesCard(): ReactNode {
  const t = useFamilyTexts();
  const relative = useRelativeTexts();
  const [, end] = useRelativeEndMutation();
  const isShared = useIsShared();
  const { after, before } = useListParams().page;
  return (
    <Card title={t('relatives.title')} description={t('relatives.description')}>
      <Loaded query={useOwnRelativesQuery({ variables: { after, before } })}>
        {({ viewer: { trustedRelatives, relativeActs } }) => (
          <>
            {trustedRelatives.length === 0 && <p className="text-soft">{t('relatives.none')}</p>}
            <RelativeList relatives={trustedRelatives} end={end} />
            {isShared && <p className="mt-4">{t('relatives.needsOwnSignIn')}</p>}
            <PrivateOnly className="mt-3">
              <DialogButton className="mt-4" dialog={(onClose) => <InviteDialog onClose={onClose} />}>
                <Plus className="size-5" /> {relative('invite')}
              </DialogButton>
            </PrivateOnly>
            {(relativeActs.nodes.length > 0 || trustedRelatives.some(({ hasAccepted }) => hasAccepted)) && (
              <Acts {...relativeActs} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
