import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useAccountApproveMutation,
  useAccountDeclineMutation,
  type ApprovalRowFragment,
  type ApprovalStatus,
} from '#generated/approvals.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { useApprovalsTexts } from './texts.ts';

function Row({ account, status }: { account: ApprovalRowFragment; status: ApprovalStatus }): ReactNode {
  const t = useApprovalsTexts();
  const act = useAction();
  const format = useFormat();
  const [{ fetching }, approve] = useAccountApproveMutation();
  const [, decline] = useAccountDeclineMutation();
  const { id, fullName, email, phone, createdAt, hasNamesake, isTranslator, groupNames, profile, person } = account;
  const addresses = [email ?? [], phone ? formatPhone(phone) : []].flat().join(' · ');
  const name = fullName ?? addresses;
  const isHeld = person?.accounts.some((linked) => linked.id === id && linked.heldScopes.length > 0);
  const refusal = status === 'known' ? 'undo' : 'decline';
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 py-3">
      <div className="flex min-w-0 flex-[1_1_18rem] items-start gap-3">
        <Avatar person={fullName ? profile : { ...profile, initials: '?' }} size={44} />
        <div className="min-w-0 leading-snug">
          <p className="font-semibold">
            <bdi>{fullName ?? t('nameless')}</bdi>
          </p>
          <p className="text-base [overflow-wrap:anywhere]">
            {addresses.split(/(?=@)/).map((part) => (
              <span key={part} className="inline-block max-w-full">
                {part}
              </span>
            ))}
          </p>
          <p className="text-soft text-sm">
            {isTranslator ? t('translator') : t('signedUp', { when: format.instant(createdAt) })}
          </p>
          {groupNames.length > 0 && (
            <p className="text-soft text-sm">{t('groups', { names: groupNames.join(', ') })}</p>
          )}
          {hasNamesake && status !== 'known' && <p className="text-danger text-sm font-semibold">{t('namesake')}</p>}
          {isHeld && status !== 'declined' && <p className="text-sm">{t('held')}</p>}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {status !== 'known' && (
          <Button
            isSmall
            variant="primary"
            isBusy={fetching}
            aria-label={t('approve.named', { name })}
            onClick={() => void act(approve({ id }), t('approve.done', { name }))}
          >
            {t('approve.label')}
          </Button>
        )}
        {status !== 'declined' && (
          <ConfirmButton
            isSmall
            aria-label={t(`${refusal}.named`, { name })}
            title={t(`${refusal}.title`, { name })}
            consequence={t('consequence')}
            confirmLabel={t(`${refusal}.label`)}
            onConfirm={() => act(decline({ id }), t('declined', { name }))}
          >
            {t(`${refusal}.label`)}
          </ConfirmButton>
        )}
        {person && (
          <Link
            to={`/admin/members/${person.id}`}
            aria-label={t('recordOf', { name: person.name })}
            className="link tap px-2 text-base sm:order-first"
          >
            {t('record')}
          </Link>
        )}
      </div>
    </li>
  );
}

export function AccountList({
  accounts,
  status,
}: {
  accounts: ApprovalRowFragment[];
  status: ApprovalStatus;
}): ReactNode {
  return (
    <ul className="divide-line divide-y">
      {accounts.map((account) => (
        <Row key={account.id} {...{ account, status }} />
      ))}
    </ul>
  );
}
