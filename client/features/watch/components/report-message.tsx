import type { ReactNode } from 'react';
import { useChatMessageReportMutation, type ChatLineFragment } from '#generated/chat.ts';
import { ReportDialog } from '#shared/moderation/report/report-dialog.tsx';

export default function ReportMessage({
  message: { id },
  onClose,
}: {
  message: ChatLineFragment;
  onClose: () => void;
}): ReactNode {
  const [, report] = useChatMessageReportMutation();
  return <ReportDialog onClose={onClose} send={(values) => report({ id, ...values }, { refetch: false })} />;
}
