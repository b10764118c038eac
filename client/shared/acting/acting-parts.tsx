import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useHelpedNameQuery, useHelpingQuery } from '#generated/acting.ts';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ActingBar } from './acting-bar.tsx';
import { choosePerson, chosenPersonId, MYSELF } from './acting-choice.ts';
import { useActingTexts } from './texts.ts';

export function LinkNotice({ token, className }: { token: string; className: string }): ReactNode {
  const [{ data }] = useHelpedNameQuery({ variables: { token } });
  return data?.helpedName && <ActingBar name={data.helpedName} className={className} />;
}

interface ChoiceProps {
  isChoice?: boolean;
  className: string;
  setForPersonId: (personId: string | null) => void;
}

export function Choice({ isChoice, className, setForPersonId }: ChoiceProps): ReactNode {
  const t = useActingTexts();
  const [{ data }] = useHelpingQuery({ pause: useSession().viewer?.isShared });
  const [chosenId, setChosenId] = useState(chosenPersonId);
  const people = data?.viewer.helping.flatMap(({ personId, name }) => (personId ? { personId, name } : [])) ?? [];
  const chosen = people.find(({ personId }) => personId === chosenId);
  const personId = chosen?.personId ?? null;
  useLayoutEffect(() => {
    setForPersonId(personId);
    return () => setForPersonId(null);
  }, [personId, setForPersonId]);
  function choose(id: string): void {
    choosePerson(id);
    setChosenId(id);
  }
  if (!isChoice) {
    return (
      chosen && (
        <ActingBar name={chosen.name} className={className}>
          <Button isSmall onClick={() => choose(MYSELF)}>
            {t('stop')}
          </Button>
        </ActingBar>
      )
    );
  }
  if (people.length === 0) return null;
  const choices = people.map(({ personId: value, name }) => ({ value, label: t('forPerson', { name }) }));
  return (
    <div className={`grid grid-cols-1 gap-3 ${className}`}>
      <RadioCards
        name="forPersonId"
        label={t('whoFor')}
        problems={[]}
        value={personId ?? MYSELF}
        onChange={choose}
        choices={[{ value: MYSELF, label: t('myself') }, ...choices]}
      />
      {chosen && (
        <ActingBar name={chosen.name}>
          <p className="text-soft w-full text-base">{t('inTheirName')}</p>
        </ActingBar>
      )}
    </div>
  );
}
