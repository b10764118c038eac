import { useState, type ReactNode } from 'react';
import { usePersonAccountLinkMutation } from '#generated/people-changes.ts';
import { useUnlinkedAccountsQuery, type ProfileFragment, type SignInFragment } from '#generated/person-profile.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { AccountPicker } from '../editing/pickers.tsx';
import { addressesOf } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';
import { OfficeCodeDialog } from './office-code-dialog.tsx';
import { UnlinkDialog } from './unlink-dialog.tsx';

const CONFIRMERS: Record<string, 'treasurer' | 'pastor'> = {
  'admin:giving': 'treasurer',
  'admin:store': 'treasurer',
  'admin:pastoral': 'pastor',
};

function AccountRow({
  account,
  note,
  children,
}: {
  account: SignInFragment;
  note: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-2">
      <p className="min-w-0 flex-[1_1_10rem]">
        {addressesOf(account).join(', ')}
        <span className="text-soft block text-sm">{[account.fullName, note].filter(Boolean).join(' · ')}</span>
      </p>
      {children}
    </li>
  );
}

export function AccountsCard({ person }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const act = useAction();
  const [, link] = usePersonAccountLinkMutation();
  const [{ data }] = useUnlinkedAccountsQuery({ variables: { candidateId: person.id } });
  const [open, setOpen] = useState<'pick' | SignInFragment>();
  const [unlinking, setUnlinking] = useState<SignInFragment>();
  const [codeFor, setCodeFor] = useState<string>();
  const close = (): void => setOpen(undefined);
  const names = (account: SignInFragment): Record<string, string> => ({
    account: addressesOf(account).join(', '),
    name: person.name,
  });
  function stateOf({ heldScopes, sharedAddresses, email, phone }: ProfileFragment['accounts'][number]): string {
    const confirmers = new Set(heldScopes.map((scope) => CONFIRMERS[scope] ?? 'office'));
    const isOnRecord = (email !== null && email === person.email) || (phone !== null && phone === person.phone);
    const waits = [...confirmers].map((confirmer) => t(`accounts.held.${confirmer}`));
    const shared = sharedAddresses.length > 0 ? [t('accounts.isShared')] : [];
    return [t('accounts.isLinked'), ...shared, ...waits, ...(isOnRecord ? [] : [t('accounts.outdated')])].join(' · ');
  }
  return (
    <Card
      title={t('accounts.title')}
      description={t(person.accounts.length > 0 ? 'accounts.description' : 'accounts.none')}
    >
      <ul className="mb-4 grid grid-cols-1 gap-3 empty:hidden">
        {person.accounts.map((account) => (
          <AccountRow key={account.id} account={account} note={stateOf(account)}>
            {account.sharedAddresses.length > 0 && (
              <Button isSmall onClick={() => setCodeFor(account.id)}>
                {t('accounts.code.give')}
              </Button>
            )}
            <Button isSmall onClick={() => setUnlinking(account)}>
              {t('accounts.unlink')}
            </Button>
          </AccountRow>
        ))}
        {data?.unlinkedAccounts.nodes.map((account) => (
          <AccountRow key={account.id} account={account} note={t('accounts.isWaiting')}>
            <Button isSmall onClick={() => setOpen(account)}>
              {t('accounts.link')}
            </Button>
          </AccountRow>
        ))}
      </ul>
      <Button isSmall onClick={() => setOpen('pick')}>
        {t('accounts.find')}
      </Button>
      {unlinking && <UnlinkDialog account={unlinking} name={person.name} onClose={() => setUnlinking(undefined)} />}
      {codeFor && <OfficeCodeDialog accountId={codeFor} name={person.name} onClose={() => setCodeFor(undefined)} />}
      {open === 'pick' && <AccountPicker title={t('accounts.find')} onPick={setOpen} onClose={close} />}
      {typeof open === 'object' && (
        <ConfirmDialog
          title={t('accounts.linkTitle')}
          consequence={`${t('accounts.linkConsequence', names(open))} ${person.hasUnverifiedAddress ? t('accounts.unverified') : ''}`}
          confirmLabel={t('accounts.link')}
          onConfirm={async () =>
            (await act(link({ personId: person.id, accountId: open.id }), t('accounts.linked'))) && close()
          }
          onClose={close}
        />
      )}
    </Card>
  );
}
