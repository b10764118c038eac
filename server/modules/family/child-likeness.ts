import { areLikelyOnePerson, type Person } from '#modules/people';
import { fold } from '#platform/text/fold.ts';
import type { ChildDetails } from './entities/child-claim.ts';

/** Within one home the surname says nothing, since a child may be entered under either parent's. */
export function mayBeSameChild(a: ChildDetails, b: ChildDetails & Partial<Pick<Person, 'nickname'>>): boolean {
  const common = { lastName: 'same', email: null, phone: null, isChild: true };
  return areLikelyOnePerson({ ...a, ...common, nickname: null }, { ...b, ...common, nickname: b.nickname ?? null });
}

/** "Luis" and "José Luis" may be brothers, so only equal given names are sure. */
export function isSameChild(a: ChildDetails, b: ChildDetails): boolean {
  return fold(a.firstName) === fold(b.firstName) && mayBeSameChild(a, b);
}
