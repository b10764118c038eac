import { getOperationAST } from 'graphql';
import { formatDocument, stringifyDocument } from 'urql';
import { expect, test } from 'vitest';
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
