import type { ReactNode } from 'react';
import { useEntriesAt } from './use-entry.ts';
import { WritingBox } from './writing-box.tsx';

interface Props {
  questionId: string;
  /** Every question of the guide, so that its answer boxes share one request. */
  questionIds: string[];
}

export default function Answer({ questionId, questionIds }: Props): ReactNode {
  useEntriesAt(questionIds);
  return <WritingBox kind="answer" anchor={questionId} describedBy={questionId} />;
}
