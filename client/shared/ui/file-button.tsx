import { use, type ReactNode } from 'react';
import { buttonClass, type Look } from './button.tsx';
import { ReadOnly } from './read-only.ts';

export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/heic,image/heif,.heic,.heif';

type Props = Look & { accept: string; multiple?: boolean; onFiles: (files: File[]) => void; children: ReactNode };

export function FileButton({ accept, multiple, onFiles, children, ...look }: Props): ReactNode {
  if (use(ReadOnly)) return null;
  return (
    <label
      className={`${buttonClass(look)} outline-accent relative cursor-pointer outline-offset-2 has-focus-visible:outline-3`}
    >
      {children}
      <input
        type="file"
        className="sr-only"
        {...{ accept, multiple }}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </label>
  );
}
