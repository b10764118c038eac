import { mutation } from './caller.ts';
import { addPerson, newTag } from './campaigns.ts';

const LIST = 'list { id version name description count }';
const OUTCOME = 'changedCount leftOut { reason count names }';
const selection = 'PeopleSelectionInput!';

export const LIST_CREATE = mutation('peopleListCreate', { input: 'PeopleListInput!' }, LIST);
export const LIST_UPDATE = mutation('peopleListUpdate', { id: 'ID!', input: 'PeopleListInput!', version: 'Int' }, LIST);
export const LIST_DELETE = mutation('peopleListDelete', { id: 'ID!' });
export const PEOPLE_UPDATE = mutation('peopleUpdate', { selection, input: 'PeopleChangeInput!' }, OUTCOME);
export const GROUP_ADD = mutation(
  'adminGroupMembersAdd',
  { groupId: 'ID!', selection, joinsWaitlist: 'Boolean! = false' },
  `waitlistedCount ${OUTCOME}`,
);
export const FIELD_CREATE = mutation(
  'customFieldCreate',
  { input: 'CustomFieldInput!' },
  'customField { id choices { id } }',
);
export const FIELD_UPDATE = mutation('customFieldUpdate', { id: 'ID!', input: 'CustomFieldInput!' });
export const FIELD_DELETE = mutation('customFieldDelete', { id: 'ID!' });
export const PEOPLE = `query ($selection: PeopleSelectionInput) {
  people(selection: $selection, first: 100, sort: firstName) { totalCount nodes { firstName } } }`;

export const when = (criterion, operator, ...values) => ({ criterion, operator, values: values.map(String) });
export const not = (condition) => ({ ...condition, isNegated: true });
export const all = (...conditions) => ({ conditions });

export const saveList = async (staff, name, ...conditions) =>
  (await staff.mutate(LIST_CREATE, { input: { name, rules: { conditions } } })).list;

export const readList = (staff, { id }) =>
  staff.query('query ($id: ID!) { peopleList(id: $id) { name count description uses { name isScheduled } } }', { id });

export async function namesIn(staff, selection) {
  return (await staff.query(PEOPLE, { selection })).nodes.map(({ firstName }) => firstName).join(' ');
}

/** Makes people who share a new tag. Each is a first name, or the details of a record. */
export const crowdsOn =
  (site) =>
  async (...members) => {
    const tag = newTag();
    const people = [];
    for (const each of members) {
      const { tags = [], ...details } = typeof each === 'string' ? { firstName: each } : each;
      people.push(await addPerson(site, { ...details, tags: [tag, ...tags] }));
    }
    return { tag, people, tagged: when('tags', 'is', tag), selection: { filter: { tag } } };
  };
