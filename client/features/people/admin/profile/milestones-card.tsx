import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePersonUpdateMutation } from '#generated/people-changes.ts';
import type { MilestoneInput } from '#generated/people-lists.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { useFormat } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { usePeopleTexts } from '../texts.ts';

type Typed = Pick<MilestoneInput, 'kind'> & Record<'date' | 'officiant' | 'place', string>;

const KINDS: Typed['kind'][] = ['baptism', 'dedication', 'membership', 'wedding', 'funeral'];
const BLANK: Typed = { kind: 'baptism', date: '', officiant: '', place: '' };

function MilestonesField(list: Bound<Typed[]>): ReactNode {
  const t = usePeopleTexts();
  const choices = KINDS.map((value) => ({ value, label: t(`milestones.kinds.${value}`) }));
  return (
    <>
      {list.value.map(({ kind }, index) => {
        const part = <Name extends keyof Typed>(name: Name): Bound<Typed[Name]> => partOf(partOf(list, index), name);
        const hint = kind === 'funeral' ? t('milestones.funeralHint') : undefined;
        return (
          <fieldset
            key={index}
            aria-label={t(`milestones.kinds.${kind}`)}
            className="border-line grid min-w-0 gap-4 rounded-2xl border p-4"
          >
            <FieldRow>
              <SelectField {...part('kind')} label={t('milestones.kind')} {...{ choices, hint }} />
              <TextField {...part('date')} type="date" label={t('milestones.date')} isOptional />
              <TextField {...part('officiant')} label={t('milestones.officiant')} autoComplete="off" isOptional />
              <TextField {...part('place')} label={t('milestones.place')} autoComplete="off" isOptional />
            </FieldRow>
            <Button
              isSmall
              variant="quiet"
              className="justify-self-end"
              onClick={() => list.onChange(list.value.toSpliced(index, 1))}
            >
              {t('milestones.remove')}
            </Button>
          </fieldset>
        );
      })}
      <FieldProblems problems={list.problems.filter(({ field }) => field === list.name)} />
      <Button isSmall className="justify-self-start" onClick={() => list.onChange([...list.value, BLANK])}>
        <Plus className="size-4" /> {t('milestones.another')}
      </Button>
    </>
  );
}

function MilestonesDialog({ person, onClose }: { person: ProfileFragment; onClose: () => void }): ReactNode {
  const t = usePeopleTexts();
  const stored = person.milestones.map(({ kind, date, officiant, place }): Typed => ({
    kind,
    date: date ?? '',
    officiant: officiant ?? '',
    place: place ?? '',
  }));
  return (
    <Editor
      {...{ item: person, onClose }}
      title={t('milestones.of', { name: person.name })}
      update={usePersonUpdateMutation()}
      initial={{ milestones: stored.length > 0 ? stored : [BLANK] }}
      toInput={({ milestones }) => ({ milestones: milestones.map((each) => ({ ...each, date: each.date || null })) })}
    >
      {({ field }) => <MilestonesField {...field('milestones')} />}
    </Editor>
  );
}

export function MilestonesCard({ person }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const format = useFormat();
  const [isOpen, setOpen] = useState(false);
  const milestones = person.milestones.toSorted((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
  return (
    <Card title={t('milestones.title')} description={milestones.length > 0 ? undefined : t('milestones.none')}>
      <ul className="mb-4 grid gap-2 empty:hidden">
        {milestones.map(({ kind, date, officiant, place }, index) => (
          <li key={index}>
            <span className="font-semibold">{t(`milestones.kinds.${kind}`)}</span>
            <span className="text-soft block text-base">
              {[date && format.day(date), officiant, place].filter(Boolean).join(' · ')}
            </span>
          </li>
        ))}
      </ul>
      <Button isSmall aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {milestones.length > 0 ? t('milestones.edit') : t('milestones.add')}
      </Button>
      {isOpen && <MilestonesDialog person={person} onClose={() => setOpen(false)} />}
    </Card>
  );
}
