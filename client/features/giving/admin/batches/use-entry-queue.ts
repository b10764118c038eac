import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useGiftBatchEntrySaveMutation } from '#generated/gift-batches.ts';
import { useOutcome, type Problem } from '#shared/api/outcome.ts';
import { useDonorLookup } from '../donors/donor-choice.ts';
import { useGivingTexts } from '../texts.ts';
import { hasReference, type CheckedDraft, type Draft } from './draft.ts';

const RETRY_MS = 3000;

export interface EntryQueue {
  waiting: number;
  /** Entries that were not saved. Each stays until it is corrected or dropped, or the connection returns. */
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
    const { id: personId, error } = await lookUp(draft.personId);
    if (error) return outcomeOf({ error }).problems;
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

  function enqueue(draft: Draft): void {
    setWaiting((count) => count + 1);
    last.current = last.current.then(async () => {
      const problems = await attempt(draft);
      forget(draft.key);
      if (problems) setRefused((all) => [...all, { draft, problems }]);
      setWaiting((count) => count - 1);
    });
  }

  const sendAgain = useEffectEvent(() => {
    for (const { draft, problems } of refused) if (problems[0]?.code === 'FAILED') enqueue(draft);
  });
  useEffect(() => {
    if (waiting > 0) return;
    const timer = setTimeout(() => sendAgain(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [waiting]);

  return {
    waiting,
    refused,
    forget,
    send(draft) {
      forget(draft.key);
      enqueue(draft);
    },
  };
}
