import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  usePersonNoteCreateMutation,
  usePersonNoteDeleteMutation,
  usePersonNoteUpdateMutation,
} from '#generated/people-changes.ts';
import { usePersonNotesQuery, type NoteFragment } from '#generated/person-profile.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { useFormat } from '#shared/format.ts';
import { CheckboxField, TextAreaField } from '#shared/forms/fields.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { usePeopleTexts } from '../texts.ts';

function NoteDialog({
  personId,
  note,
  onClose,
}: {
  personId: string;
  note?: NoteFragment;
  onClose: () => void;
}): ReactNode {
  const t = usePeopleTexts();
  const { can } = useAdmin();
  const [, add] = usePersonNoteCreateMutation();
  const [, update] = usePersonNoteUpdateMutation();
  return (
    <Editor
      isNarrow
      {...{ item: note, onClose }}
      title={t(note ? 'notes.edit' : 'notes.add')}
      deletion={{
        remove: usePersonNoteDeleteMutation(),
        title: t('notes.deleteTitle'),
        consequence: t('notes.deleteConsequence'),
      }}
      initial={{ body: note?.body ?? '', isPastoral: note?.isPastoral ?? false }}
      save={(input, version) => (note ? update({ id: note.id, input, version }) : add({ personId, input }))}
    >
      {({ field }) => (
        <>
          <TextAreaField
            {...field('body')}
            label={t('notes.body')}
            hint={t('notes.bodyHint')}
            rows={6}
            data-first-focus
          />
          {can('admin:pastoral') && (
            <CheckboxField {...field('isPastoral')} label={t('notes.pastoral')} hint={t('notes.pastoralHint')} />
          )}
        </>
      )}
    </Editor>
  );
}

function NoteItem({ note, onEdit }: { note: NoteFragment; onEdit: () => void }): ReactNode {
  const t = usePeopleTexts();
  const format = useFormat();
  return (
    <li className="border-line border-b pb-3">
      {note.isPastoral && (
        <Badge tone="error">
          <Lock className="mb-0.5 inline size-3.5" /> {t('notes.pastoral')}
        </Badge>
      )}
      <p className="whitespace-pre-line">{note.body}</p>
      <div className="flex flex-wrap items-center gap-x-3">
        <p className="text-soft min-w-0 flex-[1_1_12rem] text-sm">
          {note.authorName} · {format.instant(note.createdAt)}
        </p>
        <ForChanges>
          <button type="button" className="link tap text-sm" onClick={onEdit}>
            {t('notes.edit')}
          </button>
        </ForChanges>
      </div>
    </li>
  );
}

export function NotesCard({ personId }: { personId: string }): ReactNode {
  const t = usePeopleTexts();
  const { after, before } = useListParams().page;
  const query = usePersonNotesQuery({ variables: { id: personId, after, before } });
  const [open, setOpen] = useState<{ note?: NoteFragment }>();
  const edited = query[0].data?.person?.notes.nodes.find(({ id }) => id === open?.note?.id) ?? open?.note;
  return (
    <Card title={t('notes.title')}>
      <Loaded query={query} placeholder={<Skeleton count={1} />}>
        {({ person }) =>
          person && (
            <div>
              {person.notes.nodes.length === 0 && <p className="text-soft">{t('notes.empty')}</p>}
              <ul className="grid grid-cols-1 gap-3 empty:hidden">
                {person.notes.nodes.map((note) => (
                  <NoteItem key={note.id} note={note} onEdit={() => setOpen({ note })} />
                ))}
              </ul>
              <Pager pageInfo={person.notes.pageInfo} />
            </div>
          )
        }
      </Loaded>
      <Button isSmall className="mt-4" onClick={() => setOpen({})}>
        {t('notes.add')}
      </Button>
      {open && <NoteDialog personId={personId} note={edited} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
