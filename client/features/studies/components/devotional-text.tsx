import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LinkedText } from './linked-text.tsx';

interface Props {
  devotional: { quotation: string | null; bodyHtml: string; passage: { name: string; path: string } };
}

export function DevotionalText({ devotional: { quotation, bodyHtml, passage } }: Props): ReactNode {
  return (
    <div>
      <div className="border-accent mb-6 border-l-2 pl-5">
        {quotation && <blockquote className="font-display measure text-2xl leading-snug">{quotation}</blockquote>}
        <Link to={passage.path} className="link tap">
          {passage.name}
        </Link>
      </div>
      <LinkedText html={bodyHtml} />
    </div>
  );
}
