import { ROLES } from '#platform/access/actor.ts';
import { enumOf } from './enum.ts';

export const RoleEnum = enumOf('Role', ROLES, 'The roles that every site has. Each is also the `id` of a `StaffRole`.');
