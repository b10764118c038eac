import { churchToday } from '#modules/church';
import { selectedPeople } from '#modules/lists';
import { adultsFirst, countsAsChild, formalName, Household, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { hasChosenPeople, type Order } from '../order.ts';
import type { Reasons } from '../plan.ts';

const NAMING = ['firstName', 'lastName', 'suffix', 'email', 'phone', 'status', 'isChild', 'isOrganization'] as const;
/** All that paper can show of a record. None of it needs a scope beyond `admin:people`. */
const COLUMNS = [
  ...NAMING,
  ...(['id', 'householdId', 'language', 'birthDate', 'photoId', 'milestones'] as const),
  ...(['phoneKind', 'otherContacts', 'wantsEmail', 'wantsTexts'] as const),
];

type Row = Pick<Person, (typeof COLUMNS)[number]>;

export interface Chosen extends Row {
  name: string;
  isMinor: boolean;
}

const selected = (names: readonly string[]): string[] => names.map((name) => `person.${name} AS "${name}"`);

/** By last name. Plain rows, since making entities of a whole church would hold up other requests. */
export async function chosenPeople(
  ctx: Context,
  { people }: Pick<Order, 'people'>,
  condition = 'TRUE',
): Promise<Chosen[]> {
  const query = (await selectedPeople(ctx, people)).select(selected(COLUMNS)).andWhere(condition);
  const rows = await query.orderBy('person.search_text').addOrderBy('person.id').getRawMany<Row>();
  const today = await churchToday(ctx);
  return rows.map((row) => Object.assign(row, { name: formalName(row), isMinor: countsAsChild(row, today) }));
}

export const HAS_MILESTONES = "person.milestones <> '[]' AND NOT person.is_organization";

export const isNameless = ({ firstName, lastName }: Chosen): boolean => !firstName && !lastName;

/** "Everyone" does not mean the inactive, but a list that has them does. */
export const noLongerHere = (order: Order): Reasons<Chosen> => ({
  deceased: ({ status }) => status === 'deceased',
  inactive: ({ status }) => status === 'inactive' && !hasChosenPeople(order),
});

export const NOT_AN_ADULT: Reasons<Chosen> = {
  organization: ({ isOrganization }) => isOrganization,
  child: ({ isMinor }) => isMinor,
};

export type Home = Pick<Household, 'id' | 'name' | 'greeting' | 'street' | 'city' | 'region' | 'postalCode'>;

const householdIds = (people: Chosen[]): string[] => [
  ...new Set(people.flatMap(({ householdId }) => householdId ?? [])),
];

export async function homesOf({ db }: Context, people: Chosen[]): Promise<Map<string | null, Home>> {
  const homes = await db.query<Home[]>(
    'SELECT id, name, greeting, street, city, region, postal_code AS "postalCode" FROM household WHERE id = ANY($1)',
    [householdIds(people)],
  );
  return new Map(homes.map((home) => [home.id, home]));
}

export type Housemate = Pick<Person, (typeof NAMING)[number] | 'householdId' | 'language' | 'birthDate'>;

/** By household, everyone living there, chosen or not, in the order of the household's own page. */
export async function housematesOf(ctx: Context, people: Chosen[]): Promise<Map<string | null, Housemate[]>> {
  const members = await ctx.db
    .createQueryBuilder(Person, 'person')
    .select(selected([...NAMING, 'householdId', 'language', 'birthDate']))
    .where("person.household_id = ANY(:ids) AND person.status <> 'deceased'", { ids: householdIds(people) })
    .orderBy('person.first_name')
    .getRawMany<Housemate>();
  return Map.groupBy(await adultsFirst(ctx, members), ({ householdId }) => householdId);
}

/** Empty when the post could not deliver to it. */
export function addressLines(home: Home | undefined): string[] {
  if (!home?.street || !(home.city ?? home.postalCode)) return [];
  const { street, city, region, postalCode } = home;
  return [street, [[city, region].filter(Boolean).join(', '), postalCode].filter(Boolean).join(' ')];
}
