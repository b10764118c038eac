import { getIntrospectionQuery, getOperationAST, parse, print } from 'graphql';
import { formatDocument, stringifyDocument } from 'urql';
import { expect, test } from 'vitest';
import { MOST_COST, ORDINARY_COST } from '#platform/access/reading-budget.ts';
import { LARGEST_PAGE } from '#platform/database/paging.ts';
import { priceRequest } from '#server/app/pricing/price.ts';
import { siteSchema } from '#server/app/schema.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const generated = import.meta.glob('../../client/generated/*.ts', { eager: true });
const documents = Object.values(generated).flatMap((hooks) =>
  Object.entries(hooks).filter(([name]) => name.endsWith('Document')),
);

test("every operation of the site, as the browser sends it, is within the server's limits", async () => {
  const refused = [];
  for (const [name, document] of documents) {
    if (getOperationAST(document).operation === 'subscription') continue;
    // Without variables or a token nothing is changed, but the document is checked all the same.
    const { errors = [] } = await site.guest().request(stringifyDocument(formatDocument(document)));
    const faults = errors.filter(({ extensions }) => extensions.code.startsWith('GRAPHQL_'));
    refused.push(...faults.map(({ message }) => `${name}: ${message}`));
  }
  expect(documents.length).toBeGreaterThan(100);
  expect(refused).toEqual([]);
});

/** As the browser sends it, with every number at the size of the largest page. */
function priceOf(written, limit) {
  const document = parse(stringifyDocument(formatDocument(written)));
  const operation = getOperationAST(document);
  const numbers = operation.variableDefinitions.filter(({ type }) => /^Int!?$/.test(print(type)));
  const variables = Object.fromEntries(numbers.map(({ variable }) => [variable.name.value, LARGEST_PAGE]));
  return priceRequest(siteSchema(), { document, operation, variables }, limit);
}

test('every operation is affordable at its largest', () => {
  const limitOf = (document) => (getOperationAST(document).operation === 'subscription' ? ORDINARY_COST : MOST_COST);
  const refused = documents.filter(([, document]) => priceOf(document, limitOf(document)).errors);
  expect(refused.map(([name]) => name)).toEqual([]);
});

test('introspection with every option is answered', async () => {
  const options = ['specifiedByUrl', 'directiveIsRepeatable', 'schemaDescription', 'inputValueDeprecation', 'oneOf'];
  const { types } = await site.guest().query(getIntrospectionQuery(Object.fromEntries(options.map((o) => [o, true]))));
  expect(types).toHaveLength(Object.keys(siteSchema().getTypeMap()).length);
});

test.each([
  '{ __type(name: "Mutation") { fields { name args { name type { name inputFields { name } } } } } }',
  `{ people(first: 100) { totalCount nodes { id firstName lastName email phone birthDate tags
      household { name street city members { id name email tags } }
      consents { __typename } accounts { id } notes { nodes { id createdAt } } } } }`,
  '{ people(first: 100) { nodes { id name timeline { __typename } giving { years { year } } } } }',
  '{ gifts(first: 100) { nodes { id lines { __typename } corrections { lines { __typename } } } } }',
  '{ eventDates(first: 100) { nodes { day event { title questions { id choices } comingDates { id day startsAt } } } } }',
  '{ sermons(first: 100) { nodes { id title notesHtml } } }',
  `{ a: biblePassage(reference: "John 3") { verses { number text } }
     b: biblePassage(reference: "Juan 3") { verses { number text } } }`,
])("an integrator's query is affordable: %s", (query) => {
  expect(priceOf(parse(query)).errors).toBeUndefined();
});
