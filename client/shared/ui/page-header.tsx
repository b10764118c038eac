import type { ReactNode } from 'react';
import { PageMeta, type PageMetaProps } from '#shared/routing/page-meta.tsx';

interface Props extends PageMetaProps {
  eyebrow?: string;
  children?: ReactNode;
}

/** Unlisted pages are tasks, such as a cart or a ticket, so their header is smaller. */
const SIZES = {
  listed: {
    band: 'pt-6 pb-26 md:pt-8 md:pb-[max(128px,10vw)]',
    title: 'md:text-6xl',
    lead: 'text-lead mt-4 max-w-[46ch]',
    hills: 'h-24',
  },
  unlisted: { band: 'pt-5 pb-18 md:pb-[max(104px,8vw)]', title: '', lead: 'mt-2 max-w-[58ch]', hills: 'h-16' },
};

/** Opens every public page but the home page, and sets its title, description and canonical link. */
export function PageHeader({ eyebrow, children, ...meta }: Props): ReactNode {
  const size = SIZES[meta.isUnlisted ? 'unlisted' : 'listed'];
  return (
    <div className={`on-ink relative isolate overflow-hidden ${size.band}`}>
      <PageMeta {...meta} />
      <div className="shell">
        {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
        <h1 className={`text-title ${size.title}`}>{meta.title}</h1>
        <p className={`text-soft first-letter:uppercase ${size.lead}`}>{meta.description}</p>
        {children && <div className="mt-6 flex flex-wrap gap-3">{children}</div>}
      </div>
      <img
        src="/art/hills.svg"
        alt=""
        fetchPriority="high"
        className={`absolute inset-x-0 -bottom-px -z-10 w-full object-cover object-right-bottom md:h-auto ${size.hills}`}
      />
    </div>
  );
}
