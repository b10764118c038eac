import { Check, CloudOff, Lock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { EntryPlace } from './outbox.ts';
import { useNotebookTexts } from './texts.ts';
import { useEntry, type Entry } from './use-entry.ts';

const LONGEST_TEXT = 10_000;

export function SaveStatus({ entry: { state, refusal } }: { entry: Entry }): ReactNode {
  const t = useNotebookTexts();
  return (
    <p role="status" className={`flex min-h-6 gap-1.5 text-sm print:hidden ${refusal ? 'text-danger' : 'text-soft'}`}>
      {state === 'saved' && <Check className="text-sage mt-0.5 size-4" />}
      {state === 'waiting' && <CloudOff className="mt-0.5 size-4" />}
      {state === 'refused' ? refusal : state !== 'untouched' && t(`status.${state}`)}
    </p>
  );
}

type Props = EntryPlace & { value?: string; describedBy?: string };

/** A note or answer that saves as it is typed. */
export function WritingBox({ describedBy, ...place }: Props): ReactNode {
  const t = useNotebookTexts();
  const id = useId();
  const entry = useEntry(place);
  return (
    <div>
      <label htmlFor={id} className="text-soft mb-1 flex items-center gap-1.5 text-sm font-semibold print:hidden">
        <Lock className="size-3.5" /> {t(place.kind === 'answer' ? 'answer' : 'note')}
      </label>
      <textarea
        id={id}
        aria-describedby={describedBy}
        className="input mb-1 field-sizing-content min-h-24 print:hidden"
        rows={3}
        maxLength={LONGEST_TEXT}
        value={entry.value}
        onChange={({ target }) => entry.write(target.value)}
        onBlur={entry.sendNow}
      />
      <p className="hidden whitespace-pre-wrap italic print:block">{entry.value}</p>
      <SaveStatus entry={entry} />
    </div>
  );
}
