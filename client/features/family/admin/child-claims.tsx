import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useChildClaimAcceptMutation,
  useChildClaimDismissMutation,
  useChildClaimsQuery,
  type ChildClaimsQuery,
} from '#generated/admin-family.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatBirthday } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useFamilyAdminTexts } from './texts.ts';

function Claim({ id, parent, details, lookalikes }: ChildClaimsQuery['childClaims']['nodes'][number]): ReactNode {
  const t = useFamilyAdminTexts();
  const saved = useCommonTexts()('saved');
  const { language } = useLanguage();
  const act = useAction();
  const [{ fetching }, accept] = useChildClaimAcceptMutation();
  const [, dismiss] = useChildClaimDismissMutation();
  return (
    <li className="grid grid-cols-1 gap-3 py-4 first:pt-0 last:pb-0">
      <div>
        <p className="font-semibold">
          <Facts>{details.map(({ label, after }) => `${label}: ${after}`)}</Facts>
        </p>
        <p>
          {t('claims.addedBy')}{' '}
          <Link to={`/admin/members/${parent.id}`} className="link">
            {parent.name}
          </Link>
        </p>
      </div>
      {lookalikes.map((child) => (
        <div key={child.id} className="bg-sand flex flex-wrap items-center justify-between gap-2 rounded-xl px-4 py-2">
          <div className="min-w-0">
            <Link to={`/admin/members/${child.id}`} className="link tap">
              {child.name}
            </Link>
            <Facts>
              {[
                child.isChild ? null : t('claims.isAdult'),
                child.birthDate && formatBirthday(child.birthDate, language),
                child.household?.name ?? t('claims.noHousehold'),
              ]}
            </Facts>
          </div>
          <ConfirmButton
            isSmall
            title={t('claims.sameTitle', { child: child.name, parent: parent.name })}
            consequence={t(child.isChild ? 'claims.sameConsequence' : 'claims.adultConsequence', {
              parent: parent.name,
            })}
            confirmLabel={t('claims.same')}
            onConfirm={() => act(accept({ id, sameAsId: child.id }), saved)}
          >
            {t('claims.same')}
          </ConfirmButton>
        </div>
      ))}
      <div className="flex flex-wrap gap-3">
        <Button isSmall isBusy={fetching} onClick={() => void act(accept({ id }), saved)}>
          {t('claims.another')}
        </Button>
        <ConfirmButton
          isSmall
          variant="quiet"
          title={t('claims.dismissTitle', { parent: parent.name })}
          consequence={t('claims.dismissConsequence')}
          confirmLabel={t('claims.dismiss')}
          onConfirm={() => act(dismiss({ id }))}
        >
          {t('claims.dismiss')}
        </ConfirmButton>
      </div>
    </li>
  );
}

/** The oldest few. Each decision brings up the next. */
export function ChildClaims(): ReactNode {
  const t = useFamilyAdminTexts();
  return (
    <Loaded query={useChildClaimsQuery()} placeholder={<></>}>
      {({ childClaims: { nodes } }) =>
        nodes.length > 0 && (
          <Card title={t('claims.title')} description={t('claims.description')}>
            <ul className="divide-line divide-y">
              {nodes.map((claim) => (
                <Claim key={claim.id} {...claim} />
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
