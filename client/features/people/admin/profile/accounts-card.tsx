import { useState, type ReactNode } from 'react';
import { usePersonAccountLinkMutation, usePersonAccountUnlinkMutation } from '../../../../generated/people-changes.ts';
import {
  useUnlinkedAccountsQuery,
  type ProfileFragment,
  type SignInFragment,
} from '../../../../generated/person-profile.ts';
import { useAction } from '../../../../shared/api/use-action.ts';
import { Button } from '../../../../shared/ui/button.tsx';
import { Card } from '../../../../shared/ui/card.tsx';
import { ConfirmButton, ConfirmDialog } from '../../../../shared/ui/confirm.tsx';
import { AccountPicker } from '../editing/pickers.tsx';
import { addressesOf } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';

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
  const [, unlink] = usePersonAccountUnlinkMutation();
  const [{ data }] = useUnlinkedAccountsQuery({ variables: { candidateId: person.id } });
  const [open, setOpen] = useState<'pick' | SignInFragment>();
  const close = (): void => setOpen(undefined);
  const names = (account: SignInFragment): Record<string, string> => ({
    account: addressesOf(account).join(', '),
    name: person.name,
  });
  return (
    <Card
      title={t('accounts.title')}
      description={t(person.accounts.length > 0 ? 'accounts.description' : 'accounts.none')}
    >
      <ul className="mb-4 grid grid-cols-1 gap-3 empty:hidden">
        {person.accounts.map((account) => (
          <AccountRow key={account.id} account={account} note={t('accounts.isLinked')}>
            <ConfirmButton
              isSmall
              title={t('accounts.unlinkTitle')}
              consequence={t('accounts.unlinkConsequence', names(account))}
              confirmLabel={t('accounts.unlink')}
              onConfirm={() => act(unlink({ accountId: account.id }))}
            >
              {t('accounts.unlink')}
            </ConfirmButton>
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
