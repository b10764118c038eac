import { useRef, useState } from 'react';
import { useGiftBatchEntrySaveMutation } from '#generated/gift-batches.ts';
import { useOutcome, type Problem } from '#shared/api/outcome.ts';
import { useDonorLookup } from '../donors/donor-choice.ts';
import { useGivingTexts } from '../texts.ts';
import { hasReference, type CheckedDraft, type Draft } from './draft.ts';

export interface EntryQueue {
  waiting: number;
  /** Entries that were not saved. Each stays until it is corrected or dropped. */
  refused: CheckedDraft[];
  send: (draft: Draft) => void;
  forget: (key: string) => void;
}

/** Saves entries in order in the background, so that nobody waits for the network between envelopes. */
export function useEntryQueue(batchId: string): EntryQueue {
  const t = useGivingTexts();
  const outcomeOf = useOutcome();
  const lookUp = useDonorLookup();
  const [, save] = useGiftBatchEntrySaveMutation();
  const [waiting, setWaiting] = useState(0);
  const [refused, setRefused] = useState<CheckedDraft[]>([]);
  const last = useRef(Promise.resolve());

  async function attempt(draft: Draft): Promise<Problem[] | undefined> {
    const personId = await lookUp(draft.personId);
    if (personId === undefined) return [{ code: 'NO_DONOR', field: 'personId', message: t('donor.unchosen') }];
    const { method, reference, lines } = draft;
    const input = {
      ...draft,
      personId,
      reference: hasReference(method) ? reference : null,
      lines: method === 'inKind' ? lines.slice(0, 1) : lines,
    };
    return outcomeOf(await save({ batchId, input })).problems;
  }

  const forget = (key: string): void => setRefused((all) => all.filter(({ draft }) => draft.key !== key));
  return {
    waiting,
    refused,
    forget,
    send(draft) {
      forget(draft.key);
      setWaiting((count) => count + 1);
      last.current = last.current.then(async () => {
        const problems = await attempt(draft);
        if (problems) setRefused((all) => [...all, { draft, problems }]);
        setWaiting((count) => count - 1);
      });
    },
  };
}
