import type { ReactNode } from 'react';
import { useEntriesAt } from './use-entry.ts';
import { WritingBox } from './writing-box.tsx';

interface Props {
  questionId: string;
  /** All of the guide's, so that its boxes share one request. */
  questionIds: string[];
}

export default function Answer({ questionId, questionIds }: Props): ReactNode {
  useEntriesAt(questionIds);
  return <WritingBox kind="answer" anchor={questionId} describedBy={questionId} />;
}
