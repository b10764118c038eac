import type { ReactNode } from 'react';

/** Only for the API's `html` fields, which the server builds from text and which hold no markup of the writer's. */
export function FormattedText({ html, className = '' }: { html: string; className?: string }): ReactNode {
  return <div className={`prose ${className}`} dangerouslySetInnerHTML={{ __html: html }} />;
}
