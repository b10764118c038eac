import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '#shared/ui/notice.tsx';
import { useApprovalTexts } from './texts.ts';
import { useScannedCode } from './use-scanned-code.ts';

export default function WaitingLine({
  status,
  className,
}: {
  status: 'waiting' | 'declined';
  className?: string;
}): ReactNode {
  const t = useApprovalTexts();
  useScannedCode();
  return (
    <Notice className={className}>
      <p>{t(`${status}.short`)}</p>
      <Link to="/welcome" className="link tap">
        {t(status === 'waiting' ? 'sooner' : 'whatToDo')}
      </Link>
    </Notice>
  );
}
