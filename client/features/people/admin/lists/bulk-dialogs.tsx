import { useId, type ReactNode } from 'react';
import {
  useGroupMembersAddMutation,
  usePeopleUpdateMutation,
  type PassedOverFragment,
  type PeopleSelectionInput,
} from '#generated/bulk-actions.ts';
import { usePersonTagsQuery } from '#generated/people-lists.ts';
import { useListOptionsQuery } from '#generated/saved-lists.ts';
import { StartFollowUpDialog } from '#shared/follow-up/start-dialog.tsx';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { LANGUAGES, useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import type { Draft } from './draft.ts';
import { useGuardedCriteria } from './list-dialogs.tsx';
import type { BulkAction } from './selection-bar.tsx';
import { useListTexts } from './texts.ts';

export interface Outcome {
  action: Exclude<BulkAction, 'assign'>;
  /** The tag, language or group. */
  what: string;
  changedCount: number | null;
  waitlistedCount?: number | null;
  leftOut: PassedOverFragment[] | null;
}

interface Props<Action = Outcome['action']> {
  action: Action;
  selection: PeopleSelectionInput;
  count: number;
  /** What the people were found by. */
  rules: Draft | null | undefined;
  /** A follow-up's dialog reports its own outcome. */
  onDone: (outcome?: Outcome) => void;
  onClose: () => void;
}

function GuardedNotice({ rules }: Pick<Props, 'rules'>): ReactNode {
  const t = useListTexts();
  const guarded = useGuardedCriteria(rules);
  return guarded && <Notice>{t('bulk.guarded', { guarded })}</Notice>;
}

function TagDialog({ action, selection, count, rules, onDone, onClose }: Props): ReactNode {
  const t = useListTexts();
  const suggestions = useId();
  const tags = usePersonTagsQuery()[0].data?.personTags ?? [];
  const [, update] = usePeopleUpdateMutation();
  const name = action === 'tag' ? 'addTags' : 'removeTags';
  // The server reports a missing tag under `addTags` either way.
  const form = useForm({
    initial: { addTags: '' },
    send: ({ addTags }) => update({ selection, input: { [name]: [addTags] } }),
    onSuccess: (payload, { addTags }) => onDone({ action, what: addTags.trim(), ...payload }),
  });
  const field = { label: t('bulk.tagName'), ...form.field('addTags') };
  return (
    <FormDialog title={t(`bulk.${action}.title`)} submitLabel={t('bulk.apply', { count })} {...{ form, onClose }}>
      {action === 'tag' ? (
        <>
          <TextField {...field} hint={t('bulk.tag.hint')} list={suggestions} autoComplete="off" data-first-focus />
          <datalist id={suggestions}>
            {tags.map((tag) => (
              <option key={tag} value={tag} />
            ))}
          </datalist>
          <GuardedNotice rules={rules} />
        </>
      ) : (
        <SelectField
          {...field}
          choices={['', ...tags].map((value) => ({ value, label: value || t('builder.choose') }))}
        />
      )}
    </FormDialog>
  );
}

function LanguageDialog({ action, selection, count, onDone, onClose }: Props): ReactNode {
  const t = useListTexts();
  const [, update] = usePeopleUpdateMutation();
  const form = useForm({
    initial: { language: useLanguage().language },
    send: (input) => update({ selection, input }),
    onSuccess: (payload, { language }) => onDone({ action, what: t(`bulk.language.${language}`), ...payload }),
  });
  return (
    <FormDialog title={t('bulk.language.title')} submitLabel={t('bulk.apply', { count })} {...{ form, onClose }}>
      <SelectField
        label={t('bulk.language.label')}
        hint={t('bulk.language.hint')}
        {...form.field('language')}
        choices={LANGUAGES.map((value) => ({ value, label: t(`bulk.language.${value}`) }))}
      />
    </FormDialog>
  );
}

function GroupDialog({ action, selection, count, rules, onDone, onClose }: Props): ReactNode {
  const t = useListTexts();
  const choices = useListOptionsQuery({ variables: { key: 'groups' } })[0].data?.listCriteria[0]?.options ?? [];
  const [, add] = useGroupMembersAddMutation();
  const form = useForm({
    initial: { groupId: '', joinsWaitlist: false },
    send: (values) => add({ ...values, selection }),
    onSuccess: (payload, { groupId }) =>
      onDone({ action, what: choices.find(({ value }) => value === groupId)?.label ?? '', ...payload }),
  });
  return (
    <FormDialog title={t('bulk.group.title')} submitLabel={t('bulk.apply', { count })} {...{ form, onClose }}>
      <SelectField
        label={t('bulk.group.label')}
        hint={t('bulk.group.hint')}
        {...form.field('groupId')}
        choices={[{ value: '', label: t('builder.choose') }, ...choices]}
      />
      <CheckboxField label={t('bulk.group.waitlist')} {...form.field('joinsWaitlist')} />
      <GuardedNotice rules={rules} />
    </FormDialog>
  );
}

const DIALOGS = { tag: TagDialog, untag: TagDialog, language: LanguageDialog, group: GroupDialog };

export function BulkDialog({ action, ...props }: Props<BulkAction>): ReactNode {
  const { selection, count, rules, onDone, onClose } = props;
  if (action === 'assign') {
    return (
      <StartFollowUpDialog
        {...{ selection, count, onClose }}
        onStarted={onDone}
        notice={<GuardedNotice rules={rules} />}
      />
    );
  }
  const Chosen = DIALOGS[action];
  return <Chosen action={action} {...props} />;
}

export function OutcomeDialog({ outcome, onClose }: { outcome: Outcome; onClose: () => void }): ReactNode {
  const t = useListTexts();
  const common = useCommonTexts();
  const { action, what, changedCount, waitlistedCount, leftOut } = outcome;
  return (
    <Dialog title={t(`bulk.${action}.title`)} onClose={onClose}>
      <div className="grid gap-4">
        <Notice tone={changedCount ? 'success' : 'info'}>
          <p>
            {changedCount
              ? t(`bulk.${action}.done`, { count: changedCount, what })
              : t(action === 'group' ? 'bulk.group.nobody' : 'bulk.nobody')}
          </p>
          {waitlistedCount ? <p>{t('bulk.group.waitlisted', { count: waitlistedCount })}</p> : null}
        </Notice>
        {leftOut?.map(({ reason, count, names }) => (
          <div key={reason} className="text-base">
            <p className="font-semibold">
              {t(reason === 'unchanged' ? `bulk.${action}.unchanged` : `bulk.leftOut.${reason}`, { count })}
            </p>
            <p className="text-soft">
              {names.join(', ')}
              {names.length > 0 && count > names.length && ` ${t('bulk.andMore', { count: count - names.length })}`}
            </p>
          </div>
        ))}
        <Button className="justify-self-end" onClick={onClose}>
          {common('close')}
        </Button>
      </div>
    </Dialog>
  );
}
