import type { ReactNode } from 'react';
import type { HelpingQuery } from '#generated/acting.ts';
import { useRelativeAcceptMutation, useRelativeEndMutation } from '#generated/relatives.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { useFamilyTexts } from '../texts.ts';

type Entry = HelpingQuery['viewer']['helping'][number];

function Invitation({ id, name }: Entry): ReactNode {
  const t = useFamilyTexts();
  const act = useAction();
  const [{ fetching }, accept] = useRelativeAcceptMutation();
  const [, decline] = useRelativeEndMutation();
  return (
    <li className="bg-sand rounded-2xl p-5">
      <p className="font-semibold">{t('helping.asks', { name })}</p>
      <p className="text-soft mt-1 text-base">{t('helping.asksHint')}</p>
      <div className="mt-4 flex flex-wrap gap-3">
        <Button
          variant="primary"
          isBusy={fetching}
          onClick={() => void act(accept({ id }), t('helping.accepted', { name }))}
        >
          {t('helping.accept')}
        </Button>
        <Button onClick={() => void act(decline({ id }))}>{t('helping.decline')}</Button>
      </div>
    </li>
  );
}

function HelpedPerson({ id, name, personId }: Entry): ReactNode {
  const t = useFamilyTexts();
  const act = useAction();
  const [, end] = useRelativeEndMutation();
  return (
    <li className="flex flex-wrap items-center gap-3">
      <ButtonLink to={`/my/family?for=${personId}`}>{t('helping.help', { name })}</ButtonLink>
      <ConfirmButton
        isSmall
        isCancellation
        variant="quiet"
        title={t('helping.stopTitle', { name })}
        consequence={t('helping.stopConsequence')}
        confirmLabel={t('helping.stop')}
        onConfirm={() => act(end({ id }))}
      >
        {t('helping.stop')} <span className="sr-only">{name}</span>
      </ConfirmButton>
    </li>
  );
}

export function HelpingList({ helping }: { helping: Entry[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      {helping.map((each) =>
        each.personId ? <HelpedPerson key={each.id} {...each} /> : <Invitation key={each.id} {...each} />,
      )}
    </ul>
  );
}
