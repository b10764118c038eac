import { CornerDownLeft, Split } from 'lucide-react';
import { useEffect, useImperativeHandle, useRef, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { flushSync } from 'react-dom';
import type { Problem } from '#shared/api/outcome.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { DonorField } from '../donors/donor-field.tsx';
import { useFunds } from '../funds/use-funds.ts';
import { useMethodChoices } from '../gifts/gift-words.ts';
import { useGivingTexts } from '../texts.ts';
import { blankDraft, hasReference, type CheckedDraft, type Draft } from './draft.ts';
import { EntryLines } from './entry-lines.tsx';

export interface EntryFormHandle {
  /** Puts an entry in the form to be changed. What was being typed comes back afterwards. */
  open: (entry: CheckedDraft) => void;
}

interface Props {
  ref: Ref<EntryFormHandle>;
  defaultFundId: string;
  onEnter: (draft: Draft) => void;
}

function useFaults(): (draft: Draft) => Problem[] {
  const t = useGivingTexts();
  const fault = (field: string, message: string): Problem[] => [{ code: 'UNFINISHED', field, message }];
  return ({ method, description, lines }) => {
    if (method === 'inKind') return description.trim() ? [] : fault('description', t('entry.describe'));
    return lines.flatMap(({ cents }, index) =>
      cents && cents > 0 ? [] : fault(`lines.${index}.cents`, t('entry.badAmount')),
    );
  };
}

/** Enter adds the gift and returns to the donor at once. The method stays, since envelopes and checks come in piles. */
export function EntryForm({ ref, defaultFundId, onEnter }: Props): ReactNode {
  const t = useGivingTexts();
  const common = useCommonTexts();
  const methods = useMethodChoices();
  const funds = useFunds().usable();
  const faultsOf = useFaults();
  const form = useRef<HTMLFormElement>(null);
  const [{ draft, problems }, setEntry] = useState<CheckedDraft>(() => ({
    draft: blankDraft('cash', defaultFundId),
    problems: [],
  }));
  const [setAside, putAside] = useState<Draft>();
  const isInKind = draft.method === 'inKind';

  const focus = (name: string): void => form.current?.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
  useEffect(() => {
    // On a phone this would raise the keyboard over the batch before anyone has looked at it.
    if (matchMedia('(pointer: fine)').matches) focus('personId');
  }, []);

  function show(entry: CheckedDraft, focused = entry.problems[0]?.field ?? 'personId'): void {
    flushSync(() => setEntry(entry));
    focus(focused);
  }

  useImperativeHandle(ref, () => ({
    open(entry) {
      putAside(setAside ?? draft);
      show(entry);
    },
  }));

  function next(): void {
    putAside(undefined);
    show({ draft: setAside ?? blankDraft(draft.method, defaultFundId), problems: [] });
  }

  function submit(): void {
    const faults = faultsOf(draft);
    if (faults.length > 0) return show({ draft, problems: faults });
    onEnter(draft);
    next();
  }

  const unusedFund = funds.find(({ value }) => draft.lines.every(({ fundId }) => fundId !== value));
  function split(): void {
    if (!unusedFund || isInKind) return;
    const lines = [...draft.lines, { fundId: unusedFund.value, cents: null }];
    show({ draft: { ...draft, lines }, problems }, `lines.${draft.lines.length}.cents`);
  }

  function onKeyDown(event: KeyboardEvent<HTMLFormElement>): void {
    const control = event.target as HTMLInputElement;
    if (control.form !== event.currentTarget) return;
    const action =
      event.key === '+' && control.name.startsWith('lines.')
        ? split
        : event.key === 'Enter' && control.matches('select')
          ? submit
          : undefined;
    if (action) event.preventDefault();
    action?.();
  }

  const field = <Name extends keyof Draft>(name: Name): Bound<Draft[Name]> => ({
    name,
    value: draft[name],
    problems: problems.filter((problem) => problem.field?.split('.')[0] === name),
    onChange: (value) =>
      setEntry((before) => {
        // A donor who is found just as Enter is pressed must not land on the next gift.
        if (before.draft.key !== draft.key) return before;
        return {
          draft: { ...before.draft, [name]: value },
          problems: before.problems.filter((problem) => problem.field?.split('.')[0] !== name),
        };
      }),
  });
  const afterDonor = isInKind ? 'description' : hasReference(draft.method) ? 'reference' : 'lines.0.cents';

  return (
    <form
      ref={form}
      noValidate
      aria-label={t('entry.title')}
      className={`card grid grid-cols-1 gap-4 sm:p-5 ${setAside ? 'ring-gold ring-2' : ''}`}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]">
        <div className="flex flex-wrap gap-3 *:flex-[1_1_7.5rem] *:nth-2:flex-[4_1_11rem]">
          <SelectField {...field('method')} label={t('field.method')} choices={methods} />
          <DonorField
            key={draft.key}
            {...field('personId')}
            label={t('donor.label')}
            placeholder={t('entry.donorPlaceholder')}
            onDone={() => focus(afterDonor)}
          />
          {hasReference(draft.method) && (
            <TextField
              {...field('reference')}
              label={t(draft.method === 'check' ? 'entry.checkNumber' : 'entry.reference')}
              maxLength={60}
              autoComplete="off"
            />
          )}
        </div>
        <div className="grid grid-cols-1 gap-3">
          <EntryLines
            key={draft.key}
            {...field('lines')}
            inKind={
              isInKind && (
                <TextField
                  {...field('description')}
                  label={t('entry.description')}
                  hint={t('entry.descriptionHint')}
                  maxLength={300}
                  autoComplete="off"
                />
              )
            }
          />
        </div>
      </div>
      <div className="flex flex-wrap items-end gap-3">
        <div className="min-w-0 flex-[1_1_11rem]">
          <TextField {...field('givenOn')} type="date" label={t('entry.otherDay')} />
        </div>
        <div className="min-w-0 flex-[3_1_11rem]">
          <TextField {...field('note')} label={t('field.note')} maxLength={300} autoComplete="off" />
        </div>
        {unusedFund && !isInKind && (
          <Button onClick={split}>
            <Split className="size-5" /> {t('entry.split')}
          </Button>
        )}
        {setAside && <Button onClick={next}>{common('cancel')}</Button>}
        <Button type="submit" variant="primary">
          {t(setAside ? 'entry.save' : 'entry.add')} <CornerDownLeft className="size-4 pointer-coarse:hidden" />
        </Button>
      </div>
      <p className="text-soft text-sm pointer-coarse:hidden">{t('entry.keys')}</p>
    </form>
  );
}
