import type { IconNode } from 'lucide-react';
import { createElement, type ComponentProps, type FunctionComponent } from 'react';

/** The build puts this in place of Lucide's own, whose unused options weigh a kilobyte on every page. */
export default function createIcon({ node }: { node: IconNode }): FunctionComponent<ComponentProps<'svg'>> {
  return ({ className = '', ...props }) => (
    <svg
      width={24}
      height={24}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`lucide ${className}`}
      aria-hidden={props['aria-label'] ? undefined : true}
      {...props}
    >
      {node.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
