import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  usePrayerAskMutation,
  usePrayerEditMutation,
  usePrayerGroupsQuery,
  type PrayerAudience,
  type PrayerInput,
} from '#generated/prayer-writing.ts';
import type { PrayerDetailFragment } from '#generated/prayer.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { CheckboxField, TextAreaField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useIsShared } from '#shared/own-way/private-only.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { readersOf } from '../readers.ts';
import { usePrayerTexts } from '../texts.ts';

type Values = Pick<
  PrayerDetailFragment,
  'body' | 'audience' | 'groupId' | 'isSharedWithPastors' | 'isAnonymous' | 'isUrgent'
> &
  PrayerInput;

/** Each of the member's groups is a choice of its own, between the members and the pastors. */
function AudienceField({ form }: { form: FormState<Values> }): ReactNode {
  const t = usePrayerTexts();
  const [{ data }] = usePrayerGroupsQuery();
  const groups = data?.viewer.groups ?? [];
  const [audience, group] = [form.field('audience'), form.field('groupId')];
  const plain = (value: 'everyone' | 'members' | 'pastors'): { value: string; label: string; hint: string } => ({
    value,
    label: t(`form.${value}`),
    hint: t(`form.${value}Hint`),
  });
  function choose(choice: string): void {
    const isGroup = groups.some(({ id }) => id === choice);
    audience.onChange(isGroup ? 'group' : (choice as PrayerAudience));
    group.onChange(isGroup ? choice : null);
  }
  return (
    <div>
      <RadioCards
        {...audience}
        label={t('form.audience')}
        value={group.value ?? audience.value}
        onChange={choose}
        choices={[
          plain('everyone'),
          plain('members'),
          ...groups.map(({ id, name }) => ({ value: id, label: t('form.group', { name }), hint: t('form.groupHint') })),
          plain('pastors'),
        ]}
      />
      <FieldProblems problems={group.problems} />
    </div>
  );
}

interface Props {
  /** The request to edit. */
  prayer?: PrayerDetailFragment;
  /** The group that a new request starts out for. */
  groupId?: string;
  onClose: () => void;
}

export default function RequestDialog({ prayer, groupId, onClose }: Props): ReactNode {
  const t = usePrayerTexts();
  const navigate = useNavigate();
  const isShared = useIsShared();
  const [, ask] = usePrayerAskMutation();
  const [, edit] = usePrayerEditMutation();
  const initial: Values = {
    body: prayer?.body ?? '',
    audience: prayer?.audience ?? (groupId ? 'group' : 'members'),
    groupId: prayer ? prayer.groupId : (groupId ?? null),
    isSharedWithPastors: prayer?.isSharedWithPastors ?? false,
    isAnonymous: prayer?.isAnonymous ?? false,
    isUrgent: prayer?.isUrgent ?? false,
  };
  const form = useForm({
    initial,
    send: (input): Promise<MutationAnswer<MutationData>> => (prayer ? edit({ id: prayer.id, input }) : ask({ input })),
    async onSuccess(_, values) {
      showToast(
        prayer
          ? { title: t('form.changed') }
          : { title: t('form.sent'), description: t(`form.next.${readersOf(values)}`) },
      );
      if (prayer || groupId || isShared) onClose();
      else await navigate('/prayer?view=mine', { replace: true });
    },
  });
  const isForTheWall = ['everyone', 'members'].includes(form.values.audience);
  const isGroupOnly = readersOf(form.values) === 'group';
  return (
    <FormDialog
      title={t(prayer ? 'form.editTitle' : 'ask')}
      submitLabel={prayer ? undefined : t('form.send')}
      {...{ form, onClose }}
    >
      <TextAreaField
        data-first-focus
        rows={5}
        label={t('form.body')}
        hint={t('form.bodyHint')}
        {...form.field('body')}
      />
      <AudienceField form={form} />
      <div>
        {form.values.audience === 'group' && (
          <CheckboxField
            label={t('form.withPastors')}
            hint={t('form.withPastorsHint')}
            {...form.field('isSharedWithPastors')}
          />
        )}
        <CheckboxField
          label={t('form.anonymous')}
          hint={t(isGroupOnly ? 'form.anonymousInGroupHint' : 'form.anonymousHint')}
          {...form.field('isAnonymous')}
        />
        <CheckboxField
          label={t('form.urgent')}
          hint={t(isGroupOnly ? 'form.urgentInGroupHint' : 'form.urgentHint')}
          {...form.field('isUrgent')}
        />
      </div>
      {isShared && <Notice>{t('form.shared')}</Notice>}
      {prayer?.isShown && isForTheWall && <Notice>{t('form.reviewedAgain')}</Notice>}
    </FormDialog>
  );
}
