import type { Module } from '#platform/module.ts';
import { PeopleList } from './entities/people-list.ts';
import { RetiredCriterion } from './entities/retired-criterion.ts';
import { CriterionResolver } from './graphql/criteria.ts';
import { ListResolver } from './graphql/lists.ts';
import { SelectionResolver } from './graphql/people.ts';
import { personCriteria } from './person-criteria.ts';

export { PeopleSelectionInput } from './graphql/inputs.ts';
export { findList } from './queries/lists.ts';
export { selectedPeople, type PeopleSelection } from './queries/selection.ts';

export const lists: Module = {
  entities: [PeopleList, RetiredCriterion],
  resolvers: [SelectionResolver, ListResolver, CriterionResolver],
  listCriteria: personCriteria,
};
