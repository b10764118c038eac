import { readdirSync, readFileSync } from 'node:fs';
import { concatAST, parse, print, separateOperations } from 'graphql';

const documents = readdirSync('client', { recursive: true })
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => parse(readFileSync(`client/${file}`, 'utf8')));

/** The operations that the site's own screens send, by name. */
export const SCREEN = Object.fromEntries(
  Object.entries(separateOperations(concatAST(documents))).map(([name, document]) => [name, print(document)]),
);

export const headersFor = (token?) => ({
  'content-type': 'application/json',
  ...(token && { authorization: `Bearer ${token}` }),
});

/** The first root field of the answer. Any error ends the part, so that a refusal is never timed as an answer. */
export async function answerOf(response) {
  const { data, errors } = await response.json();
  const [answer] = Object.values(data ?? {});
  if (errors || answer?.userErrors?.length) throw new Error(JSON.stringify(errors ?? answer.userErrors));
  return answer;
}

export async function ask({ url }, token, query, variables?) {
  const body = JSON.stringify({ query, variables });
  return answerOf(await fetch(`${url}/graphql`, { method: 'POST', headers: headersFor(token), body }));
}
