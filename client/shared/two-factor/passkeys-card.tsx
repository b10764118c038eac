import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useFactorsQuery,
  usePasskeyRemoveMutation,
  usePasskeyRenameMutation,
  type FactorsQuery,
} from '#generated/two-factor.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { AddPasskey } from './add-passkey.tsx';
import { useTwoFactorTexts } from './texts.ts';

type Factors = FactorsQuery['viewer'];
type Passkey = Factors['passkeys'][number];

function RenameDialog({ passkey: { id, name }, onClose }: { passkey: Passkey; onClose: () => void }): ReactNode {
  const t = useTwoFactorTexts();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, rename] = usePasskeyRenameMutation();
  const form = useForm({
    initial: { name },
    send: (values) => stepUp(() => rename({ id, ...values })),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t('passkeys.renameNamed', { name })} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('passkeys.name')} autoFocus />
      {stepUpDialog}
    </FormDialog>
  );
}

function PasskeyRow({ passkey, factors }: { passkey: Passkey; factors: Factors }): ReactNode {
  const t = useTwoFactorTexts();
  const format = useFormat();
  const act = useAction();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, remove] = usePasskeyRemoveMutation();
  const [isRenaming, setRenaming] = useState(false);
  const { id, name, domain, createdAt, lastUsedAt } = passkey;
  const isLastFactor = factors.hasTwoFactor && !factors.hasAuthenticatorApp && factors.passkeys.length === 1;
  return (
    <li className="flex flex-wrap items-center gap-3 py-3">
      <KeyRound className="text-soft" />
      <p className="min-w-40 flex-1 leading-snug">
        {name}
        <span className="text-soft block text-sm">
          {t(lastUsedAt ? 'passkeys.lastUsed' : 'passkeys.addedOn', { when: format.instant(lastUsedAt ?? createdAt) })}
          {domain !== location.hostname && ` · ${t('passkeys.otherDomain', { domain })}`}
        </span>
      </p>
      <div className="flex flex-wrap gap-2">
        <Button isSmall aria-label={t('passkeys.renameNamed', { name })} onClick={() => setRenaming(true)}>
          {t('passkeys.rename')}
        </Button>
        {!(isLastFactor && factors.isTwoFactorRequired) && (
          <ConfirmButton
            isSmall
            variant="quiet"
            aria-label={t('passkeys.removeNamed', { name })}
            title={t('passkeys.removeNamed', { name })}
            consequence={`${t('passkeys.removeConsequence')} ${isLastFactor ? t('passkeys.removesLast') : ''}`}
            confirmLabel={t('passkeys.remove')}
            onConfirm={() =>
              act(
                stepUp(() => remove({ id })),
                t('passkeys.removed'),
              )
            }
          >
            {t('passkeys.remove')}
          </ConfirmButton>
        )}
      </div>
      {isRenaming && <RenameDialog passkey={passkey} onClose={() => setRenaming(false)} />}
      {stepUpDialog}
    </li>
  );
}

export function PasskeysCard(): ReactNode {
  const t = useTwoFactorTexts();
  return (
    <Card title={t('passkeys.title')} description={t('passkeys.description')}>
      <Loaded query={useFactorsQuery()}>
        {({ viewer }) => (
          <div className="grid grid-cols-1 gap-4">
            {viewer.passkeys.length === 0 ? (
              <p>{t('passkeys.none')}</p>
            ) : (
              <ul className="divide-line divide-y">
                {viewer.passkeys.map((passkey) => (
                  <PasskeyRow key={passkey.id} passkey={passkey} factors={viewer} />
                ))}
              </ul>
            )}
            {!viewer.hasTwoFactor && (
              <p className="text-soft measure text-base">
                {t(viewer.isStaff ? 'passkeys.turnsOn' : 'passkeys.reassurance')}{' '}
                {viewer.isStaff && viewer.passkeys.length > 0 && t('passkeys.replacesEarlier')}
              </p>
            )}
            <AddPasskey variant="outline" className="sm:justify-self-start" />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
