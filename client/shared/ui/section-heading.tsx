import type { ReactNode } from 'react';

export function SectionHeading({
  eyebrow,
  title,
  lead,
}: {
  eyebrow?: string;
  title: string;
  lead?: string;
}): ReactNode {
  return (
    <div>
      {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
      <h2 className="text-title">{title}</h2>
      {lead && <p className="text-lead text-soft mt-4 max-w-[50ch]">{lead}</p>}
    </div>
  );
}
