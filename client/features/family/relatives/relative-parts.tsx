import type { ReactNode } from 'react';
import type { OwnRelativesQuery } from '#generated/family.ts';
import type { RelativeInput } from '#generated/relatives.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import type { FormState } from '#shared/forms/use-form.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useRelativeTexts } from './texts.ts';

export function RelativeFields({ field }: { field: FormState<RelativeInput>['field'] }): ReactNode {
  const t = useRelativeTexts();
  return (
    <>
      <TextField {...field('name')} label={t('name')} autoComplete="off" data-first-focus />
      <TextField
        {...field('address')}
        label={t('address')}
        hint={t('addressHint')}
        autoComplete="off"
        autoCapitalize="none"
      />
    </>
  );
}

interface ListProps<Data> {
  relatives: OwnRelativesQuery['viewer']['trustedRelatives'];
  end: (variables: { id: string }) => Promise<MutationAnswer<Data>>;
}

export function RelativeList<Data extends MutationData>({ relatives, end }: ListProps<Data>): ReactNode {
  const t = useRelativeTexts();
  const act = useAction();
  return (
    <ul className="divide-line divide-y">
      {relatives.map(({ id, name, address, hasAccepted, namedByStaff }) => (
        <li key={id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 first:pt-0">
          <div className="min-w-0 flex-[1_1_13rem]">
            <p className="flex flex-wrap items-center gap-x-3 font-semibold">
              {name} <Badge tone={hasAccepted ? 'success' : 'info'}>{t(hasAccepted ? 'active' : 'waiting')}</Badge>
            </p>
            <p>{address.includes('@') ? address : formatPhone(address)}</p>
            {!hasAccepted && <p className="text-soft text-base">{t('waitingHint')}</p>}
            {namedByStaff && <p className="text-soft text-base">{t('byStaff', { name: namedByStaff })}</p>}
          </div>
          <ConfirmButton
            isSmall
            isCancellation
            title={t('endTitle', { name })}
            consequence={t('endConsequence')}
            confirmLabel={t('endConfirm')}
            onConfirm={() => act(end({ id }), t('ended', { name }))}
          >
            {t('end')} <span className="sr-only">{name}</span>
          </ConfirmButton>
        </li>
      ))}
    </ul>
  );
}
