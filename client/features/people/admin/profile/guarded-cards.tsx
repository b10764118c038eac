import type { ReactNode } from 'react';
import { usePersonAllergiesShareMutation, usePersonUpdateMutation } from '#generated/people-changes.ts';
import { usePersonMedicalQuery, usePersonScreeningQuery } from '#generated/person-profile.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { FactList } from '#shared/admin/fact-list.tsx';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge, Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { usePeopleTexts } from '../texts.ts';

function WithheldNotice({ id, adults }: { id: string; adults: { name: string }[] }): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [, share] = usePersonAllergiesShareMutation();
  if (adults.length === 0) return null;
  return (
    <Notice>
      <p>{t('medical.withheld', { names: adults.map(({ name }) => name).join(', ') })}</p>
      <Button isSmall className="mt-2" onClick={() => void act(share({ id }), common('saved'))}>
        {t('medical.share')}
      </Button>
    </Notice>
  );
}

export function MedicalCard({ id }: { id: string }): ReactNode {
  const t = usePeopleTexts();
  const update = usePersonUpdateMutation();
  return (
    <Card title={t('medical.title')} description={t('medical.description')}>
      <Loaded query={usePersonMedicalQuery({ variables: { id } })}>
        {({ person }) =>
          person && (
            <div className="grid grid-cols-1 justify-items-start gap-4">
              {(person.allergies ?? person.medicalNotes) && (
                <FactList
                  facts={[
                    [t('medical.allergies'), person.allergies],
                    [t('medical.notes'), person.medicalNotes],
                  ]}
                />
              )}
              <WithheldNotice id={id} adults={person.allergiesWithheldFrom} />
              <DialogButton
                isSmall
                dialog={(onClose) => (
                  <Editor
                    isNarrow
                    {...{ item: person, update, onClose }}
                    title={t('medical.title')}
                    initial={{ allergies: person.allergies ?? '', medicalNotes: person.medicalNotes ?? '' }}
                  >
                    {({ field }) => (
                      <>
                        <TextAreaField {...field('allergies')} label={t('medical.allergies')} rows={2} isOptional />
                        <TextAreaField {...field('medicalNotes')} label={t('medical.notes')} isOptional />
                      </>
                    )}
                  </Editor>
                )}
              >
                {t('medical.edit')}
              </DialogButton>
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}

function Standing({ checkedOn, expiresOn }: Record<'checkedOn' | 'expiresOn', string | null>): ReactNode {
  const t = usePeopleTexts();
  const format = useFormat();
  const today = useToday();
  if (!checkedOn && !expiresOn) return <p className="text-soft text-base">{t('screening.none')}</p>;
  const hasExpired = expiresOn !== null && expiresOn < today;
  return (
    <>
      <Badge tone={hasExpired ? 'error' : 'success'}>{t(hasExpired ? 'screening.expired' : 'screening.current')}</Badge>
      <FactList
        facts={[
          [t('screening.checkedOn'), checkedOn && format.day(checkedOn)],
          [t('screening.expiresOn'), expiresOn && format.day(expiresOn)],
        ]}
      />
    </>
  );
}

export function ScreeningCard({ id }: { id: string }): ReactNode {
  const t = usePeopleTexts();
  const update = usePersonUpdateMutation();
  return (
    <Card title={t('screening.title')}>
      <Loaded query={usePersonScreeningQuery({ variables: { id } })}>
        {({ person }) =>
          person && (
            <div className="grid grid-cols-1 justify-items-start gap-4">
              <Standing checkedOn={person.backgroundCheckedOn} expiresOn={person.backgroundCheckExpiresOn} />
              <DialogButton
                isSmall
                dialog={(onClose) => (
                  <Editor
                    isNarrow
                    {...{ item: person, update, onClose }}
                    title={t('screening.title')}
                    initial={{
                      backgroundCheckedOn: person.backgroundCheckedOn ?? '',
                      backgroundCheckExpiresOn: person.backgroundCheckExpiresOn ?? '',
                    }}
                    toInput={(days) => ({
                      backgroundCheckedOn: days.backgroundCheckedOn || null,
                      backgroundCheckExpiresOn: days.backgroundCheckExpiresOn || null,
                    })}
                  >
                    {({ field }) => (
                      <FieldRow>
                        <TextField {...field('backgroundCheckedOn')} type="date" label={t('screening.checkedOn')} />
                        <TextField
                          {...field('backgroundCheckExpiresOn')}
                          type="date"
                          label={t('screening.expiresOn')}
                        />
                      </FieldRow>
                    )}
                  </Editor>
                )}
              >
                {t('screening.edit')}
              </DialogButton>
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}
