import type { ShownFamilyFragment } from '#generated/family.ts';

export interface Helped {
  personId: string;
  name: string;
}

export interface FamilyProps {
  family: ShownFamilyFragment;
  /** Set when a trusted relative is looking. */
  helped?: Helped;
}

export interface Closable {
  onClose: () => void;
}
