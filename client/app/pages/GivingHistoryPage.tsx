import type { ReactNode } from 'react';
import { GivingHistory } from '#features/give/own/giving-history.tsx';
import { MyStatements } from '#features/statements/components/my-statements.tsx';

export default function GivingHistoryPage(): ReactNode {
  return <GivingHistory statements={<MyStatements />} />;
}
