import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { FormattedText } from '#shared/ui/formatted-text.tsx';

/** Formatted text whose references open the reader without loading the site anew. */
export function LinkedText(props: ComponentProps<typeof FormattedText>): ReactNode {
  const navigate = useNavigate();
  function follow(event: MouseEvent): void {
    const path = (event.target as Element).closest('a[href^="/study?"]')?.getAttribute('href');
    if (!path || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    void navigate(path);
  }
  return (
    <div onClick={follow}>
      <FormattedText {...props} />
    </div>
  );
}
