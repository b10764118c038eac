import type { ReactNode } from 'react';
import { Picture } from '#shared/ui/picture.tsx';
import type { Viewer } from './session.tsx';

export function Avatar({
  person,
  size = 36,
}: {
  person: Pick<Viewer, 'photo' | 'initials'>;
  size?: number;
}): ReactNode {
  return (
    <span
      aria-hidden
      style={{ width: size, height: size, fontSize: size * 0.42 }}
      className="bg-sage text-cream grid flex-none place-items-center overflow-hidden rounded-full font-semibold"
    >
      {person.photo ? (
        <Picture image={person.photo} alt="" sizes={`${size * 2}px`} className="aspect-square size-full object-cover" />
      ) : (
        person.initials
      )}
    </span>
  );
}
