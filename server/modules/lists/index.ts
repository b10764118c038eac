import type { Module } from '#platform/module.ts';
import { customCriteria, retireField } from './custom-criteria.ts';
import { PeopleList } from './entities/people-list.ts';
import { RetiredCriterion } from './entities/retired-criterion.ts';
import { CriterionResolver } from './graphql/criteria.ts';
import { listEdits, ListResolver } from './graphql/lists.ts';
import { SelectionResolver } from './graphql/people.ts';
import { recordCriteria } from './record-criteria.ts';

export { lockLists } from './actions/lists.ts';
export { bulkOutcome, type BulkOutcome, type LeftOutReason } from './bulk-outcome.ts';
export { optionsAmong, type Criterion, type ListUse } from './criterion.ts';
export { PeopleList } from './entities/people-list.ts';
export { BulkPayload } from './graphql/bulk-payload.ts';
export { PeopleSelectionInput } from './graphql/inputs.ts';
export { rulesAreBroken, rulesAreVisible, scopesBehind } from './queries/criteria.ts';
export { describeRules } from './queries/describe.ts';
export { findList, loadList, workingList } from './queries/lists.ts';
export { peopleMeeting, selectedPeople, type PeopleSelection } from './queries/selection.ts';
export { isOneOf, type Rules } from './rules.ts';

export const lists: Module = {
  entities: [PeopleList, RetiredCriterion],
  resolvers: [SelectionResolver, ListResolver, listEdits.resolver, CriterionResolver],
  listCriteria: async (ctx, today) => [...recordCriteria(today), ...(await customCriteria(ctx))],
  beforeCustomFieldDeletion: retireField,
};
