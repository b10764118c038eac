import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useListCriteriaQuery,
  usePeopleListCreateMutation,
  usePeopleListDeleteMutation,
  usePeopleListUpdateMutation,
  type SavedListFragment,
} from '#generated/saved-lists.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import type { Draft } from './draft.ts';
import { useListTexts } from './texts.ts';

/** The names of the criteria that not all staff may see, or '' if there are none. */
export function useGuardedCriteria(rules: Draft | null | undefined): string {
  const criteria = useListCriteriaQuery({ pause: !rules })[0].data?.listCriteria ?? [];
  return criteria
    .filter(({ key, scopes }) => scopes.length > 0 && rules?.conditions.some(({ criterion }) => criterion === key))
    .map(({ label }) => label)
    .join(', ');
}

export function Uses({ uses }: Pick<SavedListFragment, 'uses'>): ReactNode {
  const t = useListTexts();
  return (
    <ul>
      {uses.map(({ name, adminPath, isScheduled }, index) => (
        <li key={index}>
          {adminPath ? (
            <Link to={adminPath} className="link tap">
              {name}
            </Link>
          ) : (
            t('uses.hidden')
          )}{' '}
          <span className="text-soft text-sm">{t(isScheduled ? 'uses.scheduled' : 'uses.draft')}</span>
        </li>
      ))}
    </ul>
  );
}

function WhatIsSaved({ rules }: { rules: Draft }): ReactNode {
  const t = useListTexts();
  const { get } = useListParams();
  const guarded = useGuardedCriteria(rules);
  const notes = [
    t('save.staysCurrent'),
    (get('search') ?? get('newSince')) && t('save.notSearch'),
    guarded ? t('save.guarded', { guarded }) : t('save.shared'),
  ];
  return <p className="text-soft text-base">{notes.filter(Boolean).join(' ')}</p>;
}

interface SaveProps {
  rules: Draft;
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function SaveNewDialog({ rules, onSaved, onClose }: SaveProps): ReactNode {
  const t = useListTexts();
  const [, create] = usePeopleListCreateMutation();
  const form = useForm({
    initial: { name: '' },
    send: ({ name }) => create({ input: { name, rules } }),
    onSuccess({ list }) {
      showToast({ title: t('save.done') });
      onClose();
      if (list) onSaved(list.id);
    },
  });
  return (
    <FormDialog title={t('save.new')} {...{ form, onClose }}>
      <TextField label={t('name')} maxLength={100} data-first-focus {...form.field('name')} />
      <WhatIsSaved rules={rules} />
    </FormDialog>
  );
}

/** `version` is the one that the builder was opened on. */
export function SaveChangesDialog(props: SaveProps & { list: SavedListFragment; version: number }): ReactNode {
  const { list, version, rules, onSaved, onClose } = props;
  const t = useListTexts();
  const [, update] = usePeopleListUpdateMutation();
  const form = useForm({
    initial: { name: list.name },
    send: ({ name }) => update({ id: list.id, version, input: { name, rules } }),
    onSuccess() {
      showToast({ title: t('save.done') });
      onClose();
      onSaved(list.id);
    },
  });
  return (
    <FormDialog title={t('save.changes')} {...{ form, onClose }}>
      <TextField label={t('name')} maxLength={100} {...form.field('name')} />
      <WhatIsSaved rules={rules} />
      {list.uses.length > 0 && (
        <Notice>
          {t('uses.follow')} <Uses uses={list.uses} />
        </Notice>
      )}
      {form.problems.some(({ code }) => code === 'EDIT_CONFLICT') && (
        <FieldProblems problems={[{ code: 'EDIT_CONFLICT', field: null, message: t('save.conflict') }]} />
      )}
    </FormDialog>
  );
}

export function RenameDialog(props: {
  list: SavedListFragment;
  onDeleted?: () => void;
  onClose: () => void;
}): ReactNode {
  const { list, onClose, onDeleted = onClose } = props;
  const { id, name, uses } = list;
  const t = useListTexts();
  const [, update] = usePeopleListUpdateMutation();
  const [, remove] = usePeopleListDeleteMutation();
  const form = useForm({
    initial: { name },
    version: list.version,
    send: (input, version) => update({ id, version, input }),
    onSuccess: onClose,
  });
  const deletion = (
    <DeleteButton
      title={t('delete.title', { name })}
      consequence={t('delete.consequence')}
      remove={() => remove({ id })}
      onDeleted={onDeleted}
    />
  );
  return (
    <FormDialog title={t('rename')} {...{ form, onClose }} extraAction={uses.length === 0 && deletion}>
      <TextField label={t('name')} maxLength={100} {...form.field('name')} />
      {uses.length > 0 && (
        <Notice>
          {t('uses.blockDeleting')} <Uses uses={uses} />
        </Notice>
      )}
    </FormDialog>
  );
}
