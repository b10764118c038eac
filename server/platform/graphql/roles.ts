import { ROLES } from '../access.ts';
import { enumOf } from './enum.ts';

export const RoleEnum = enumOf('Role', ROLES, 'A named set of scopes for staff.');
