import type { Module } from '#platform/module.ts';
import { forgetField } from './actions/forget-field.ts';
import { forgetRelative } from './actions/relatives.ts';
import { ChildClaim } from './entities/child-claim.ts';
import { DetailChange } from './entities/detail-change.ts';
import { Relative, RelativeAct } from './entities/relative.ts';
import { ChangeResolver, ClaimResolver } from './graphql/changes.ts';
import { FamilyResolver, ViewerFamilyFields } from './graphql/family.ts';
import { ActFields, HelpedResolver, RelativeResolver, ViewerRelativeFields } from './graphql/relatives.ts';
import { personHandlers } from './person-handlers.ts';
import { exportHousehold } from './queries/family.ts';

export { actFor, actingOn, callerToken, helpedPerson, recordAct, rowByToken } from './acting.ts';
export { Relative } from './entities/relative.ts';
export { FOR_PERSON } from './graphql/relatives.ts';
export { countUnseenChanges } from './queries/changes.ts';
export { ownHousehold } from './queries/family.ts';
export { copyToRelatives, type Copy } from './templates.ts';

export const family: Module = {
  entities: [Relative, RelativeAct, DetailChange, ChildClaim],
  resolvers: [
    RelativeResolver,
    HelpedResolver,
    ActFields,
    ViewerRelativeFields,
    FamilyResolver,
    ViewerFamilyFields,
    ChangeResolver,
    ClaimResolver,
  ],
  personHandlers,
  accountData: exportHousehold,
  beforeAccountDeletion: forgetRelative,
  beforeCustomFieldDeletion: forgetField,
};
