import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useChildAddMutation,
  useChildCorrectMutation,
  type OwnChildInput,
  type ShownFamilyFragment,
} from '#generated/family.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { formatBirthday } from '#shared/format.ts';
import { BirthdayField, joinBirthday, splitBirthday, type BirthdayParts } from '#shared/birthday/birthday-field.tsx';
import { SelectField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { GradeField, useGradeName } from '#shared/record-fields/record-fields.tsx';
import { Card } from '#shared/ui/card.tsx';
import { DialogButton } from '#shared/ui/dialog-button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useFamilyTexts } from '../texts.ts';
import type { Closable, FamilyProps } from './family-props.ts';

type Child = ShownFamilyFragment['children'][number];
type Values = Pick<Child, 'firstName' | 'lastName' | 'gender' | 'grade'> & {
  birthDate: BirthdayParts;
  allergies: string;
};

const UNSAID = { value: null, label: '—' };

function valuesOf({
  firstName = '',
  lastName = '',
  gender = null,
  grade = null,
  birthDate,
  allergies,
}: Partial<Child>): Values {
  return { firstName, lastName, gender, grade, birthDate: splitBirthday(birthDate), allergies: allergies ?? '' };
}

const inputOf = (values: Values): OwnChildInput => ({ ...values, birthDate: joinBirthday(values.birthDate) });

function ChildFields({
  field,
  asksAllergies,
}: {
  field: FormState<Values>['field'];
  asksAllergies: boolean;
}): ReactNode {
  const t = useFamilyTexts();
  const genders = (['female', 'male'] as const).map((value) => ({ value, label: t(`children.${value}`) }));
  return (
    <>
      <div className={FIELD_PAIR}>
        <TextField {...field('firstName')} label={t('firstName')} autoComplete="off" />
        <TextField {...field('lastName')} label={t('lastName')} autoComplete="off" />
      </div>
      <BirthdayField {...field('birthDate')} label={t('birthday')} />
      <div className={FIELD_PAIR}>
        <SelectField {...field('gender')} label={t('children.gender')} choices={[UNSAID, ...genders]} isOptional />
        <GradeField {...field('grade')} label={t('children.grade')} isOptional />
      </div>
      {asksAllergies && (
        <TextAreaField
          {...field('allergies')}
          label={t('children.allergies')}
          hint={t('children.allergiesHint')}
          rows={2}
          isOptional
        />
      )}
    </>
  );
}

function AddDialog({ family, onClose }: FamilyProps & Closable): ReactNode {
  const t = useFamilyTexts();
  const [, add] = useChildAddMutation();
  const form = useForm({
    initial: valuesOf({ lastName: (family.children[0] ?? family.person).lastName }),
    send: (values) => add({ input: inputOf(values) }),
    onSuccess({ wasThere }, { firstName: name }): void {
      showToast({ title: t(wasThere ? 'children.wasThere' : 'children.added', { name }) });
      onClose();
    },
  });
  return (
    <FormDialog title={t('children.add')} {...{ form, onClose }}>
      <ChildFields field={form.field} asksAllergies />
    </FormDialog>
  );
}

function CorrectDialog({ child, onClose }: Closable & { child: Child }): ReactNode {
  const { showsAllergies } = child;
  const t = useFamilyTexts();
  const [, correct] = useChildCorrectMutation();
  const form = useForm({
    version: child.version,
    initial: valuesOf(child),
    send: (values, version) =>
      correct({
        id: child.id,
        version,
        input: { ...inputOf(values), ...(!showsAllergies && { allergies: undefined }) },
      }),
    onSuccess(): void {
      if (form.isDirty) showToast({ title: t('saved') });
      onClose();
    },
  });
  return (
    <FormDialog title={t('children.correct', { name: child.firstName })} {...{ form, onClose }}>
      <ChildFields field={form.field} asksAllergies={showsAllergies} />
    </FormDialog>
  );
}

export function ChildrenCard({ family }: FamilyProps): ReactNode {
  const t = useFamilyTexts();
  const { language } = useLanguage();
  const gradeName = useGradeName();
  const { children } = family;
  return (
    <Card title={t('children.title')} description={t('children.description')}>
      {children.length === 0 && <p className="text-soft">{t('children.none')}</p>}
      <ul className="divide-line divide-y">
        {children.map((child) => (
          <li key={child.id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 first:pt-0">
            <div className="min-w-0 flex-[1_1_10rem]">
              <p className="font-semibold">
                {child.firstName} {child.lastName}
              </p>
              <p className="text-soft text-base">
                <Facts>
                  {[
                    child.birthDate && formatBirthday(child.birthDate, language),
                    child.grade !== null && gradeName(child.grade),
                  ]}
                </Facts>
              </p>
              {!child.showsAllergies && <p className="text-soft text-base">{t('children.allergiesClosed')}</p>}
              {child.allergies && (
                <p className="text-base whitespace-pre-line">
                  {t('children.allergies')}: {child.allergies}
                </p>
              )}
            </div>
            <DialogButton isSmall dialog={(onClose) => <CorrectDialog {...{ child, onClose }} />}>
              {t('correct')} <span className="sr-only">{child.firstName}</span>
            </DialogButton>
          </li>
        ))}
      </ul>
      <DialogButton className="mt-4" dialog={(onClose) => <AddDialog {...{ family, onClose }} />}>
        <Plus className="size-5" /> {t('children.add')}
      </DialogButton>
    </Card>
  );
}
