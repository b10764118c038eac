import { Children, type ReactNode } from 'react';

/** Short facts with dots between them. A line breaks between two facts, and then shows no dot. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="facts">
      {Children.toArray(children)
        .filter(Boolean)
        .map((fact, index) => (
          <span key={index}>
            {index > 0 && <span className="facts-dot"> · </span>}
            {fact}
          </span>
        ))}
    </span>
  );
}
