import { ROLES } from '#platform/access/actor.ts';
import { enumOf } from './enum.ts';

export const RoleEnum = enumOf('Role', ROLES, 'A named set of scopes for staff.');
