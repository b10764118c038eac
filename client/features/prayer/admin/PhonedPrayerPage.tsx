import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import {
  usePhonedPrayerEnterMutation,
  usePhonedPrayerGroupsQuery,
  usePrayerCallerQuery,
} from '#generated/phoned-prayer.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { CheckboxField, PhoneField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { Chosen, Matches, type OnRecord } from '#shared/roster/people-picker.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { usePrayerAdminTexts } from './texts.ts';

const AUDIENCES = ['pastors', 'members', 'everyone'] as const;

const BLANK = {
  person: null as OnRecord | null,
  name: '',
  phone: '',
  body: '',
  /** An audience, or the id of a group. */
  groupId: 'pastors',
  isSharedWithPastors: false,
  isAnonymous: false,
  isUrgent: false,
};

function CallerForm({ caller }: { caller: OnRecord | null }): ReactNode {
  const t = usePrayerAdminTexts();
  const navigate = useNavigate();
  const [, enter] = usePhonedPrayerEnterMutation();
  const form: FormState<typeof BLANK> = useForm({
    initial: { ...BLANK, person: caller },
    send({ person, groupId, ...values }) {
      const audience = AUDIENCES.find((each) => each === groupId) ?? 'group';
      return enter({ input: { ...values, personId: person?.id, audience, groupId } });
    },
    onSuccess({ prayerId }, { groupId }) {
      const readers = AUDIENCES.find((each) => each === groupId) ?? 'group';
      showToast({ title: t(`phoned.entered.${readers}`) });
      return prayerId ? navigate(`/admin/inbox/prayer/${prayerId}`) : form.reset(BLANK);
    },
  });
  const { person, name, groupId, isAnonymous } = form.values;
  const pause = !useAdmin().can('admin:groups') || !person;
  const [{ data }] = usePhonedPrayerGroupsQuery({ variables: { personId: person?.id ?? '' }, pause });
  const groups = pause ? [] : (data?.phonedPrayerGroups ?? []);
  const isForGroup = groups.some(({ id }) => id === groupId);
  function choose(next: OnRecord | null): void {
    form.field('person').onChange(next);
    if (isForGroup) form.field('groupId').onChange(BLANK.groupId);
  }
  return (
    <Form form={form}>
      {person ? (
        <Chosen person={person} onClear={() => choose(null)} />
      ) : (
        <>
          <TextField label={t('phoned.name')} hint={t('phoned.nameHint')} autoComplete="off" {...form.field('name')} />
          <Matches typed={name} onPick={choose} />
          {!isAnonymous && (
            <PhoneField isOptional autoComplete="off" hint={t('phoned.phoneHint')} {...form.field('phone')} />
          )}
        </>
      )}
      <TextAreaField rows={5} label={t('request')} {...form.field('body')} />
      <RadioCards
        label={t('phoned.readers')}
        {...form.field('groupId')}
        choices={[
          ...AUDIENCES.map((value) => ({ value, label: t(`phoned.${value}`), hint: t(`phoned.${value}Hint`) })),
          ...groups.map((group) => ({ value: group.id, label: group.name, hint: t('phoned.groupHint') })),
        ]}
      />
      {isForGroup && <CheckboxField label={t('phoned.alsoPastors')} {...form.field('isSharedWithPastors')} />}
      <CheckboxField label={t('phoned.anonymous')} hint={t('phoned.anonymousHint')} {...form.field('isAnonymous')} />
      <CheckboxField label={t('phoned.urgent')} hint={t('phoned.urgentHint')} {...form.field('isUrgent')} />
      <SubmitButton form={form} className="justify-self-start">
        {t('phoned.submit')}
      </SubmitButton>
      {form.isDirty && <UnsavedWarning />}
    </Form>
  );
}

function FormFor({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={usePrayerCallerQuery({ variables: { id } })}>
      {({ person }) => <CallerForm caller={person} />}
    </Loaded>
  );
}

export default function PhonedPrayerPage(): ReactNode {
  const t = usePrayerAdminTexts();
  const id = useSearchParams()[0].get('person');
  const mayLookUp = useAdmin().can('admin:people');
  return (
    <AdminPage title={t('phoned.title')} description={t('phoned.description')}>
      <div className="card max-w-2xl">
        {id && mayLookUp ? <FormFor key={id} id={id} /> : <CallerForm caller={null} />}
      </div>
    </AdminPage>
  );
}
