import { expect } from 'vitest';
import { Feed } from './feed.ts';

let callers = 0;

function bodyOf(query, variables) {
  const files = Object.entries(variables).filter(([, value]) => value instanceof File);
  if (files.length === 0) return JSON.stringify({ query, variables });
  const form = new FormData();
  const blanked = Object.fromEntries(files.map(([name]) => [name, null]));
  form.set('operations', JSON.stringify({ query, variables: { ...variables, ...blanked } }));
  form.set('map', JSON.stringify(Object.fromEntries(files.map(([name]) => [name, [`variables.${name}`]]))));
  for (const [name, file] of files) form.set(name, file);
  return form;
}

/** One device talking to the API over HTTP, with its own token, cookies and network address. */
export class Caller {
  cookies = new Map();
  language = 'en';
  ip = `2001:db8:${(callers += 1).toString(16)}::1`;

  constructor(url, token?) {
    this.url = url;
    this.token = token;
  }

  /** The same device with other properties, such as `{ language: 'es' }`, `{ token }` or an idempotency `{ key }`. */
  with(changes) {
    return Object.assign(new Caller(this.url), this, changes);
  }

  /** The whole GraphQL response. A File among the variables is uploaded. */
  async request(query, variables = {}) {
    const body = bodyOf(query, variables);
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      body,
      headers: {
        'accept-language': this.language,
        'x-forwarded-for': this.ip,
        cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
        ...(this.key && { 'idempotency-key': this.key }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
    });
    for (const cookie of response.headers.getSetCookie()) this.cookies.set(...cookie.split(';')[0].split('='));
    return response.json();
  }

  /** Opens a subscription, which closes after the test. See `Feed`. */
  subscribe(query, variables = {}, extensions?) {
    return Feed.open(this, { query, variables, extensions });
  }

  /** The value of the one root field. */
  async query(query, variables?) {
    const { data, errors } = await this.request(query, variables);
    expect(errors).toBeUndefined();
    return Object.values(data)[0];
  }

  /** The payload of a mutation that must succeed. */
  async mutate(mutation, variables?) {
    const payload = await this.query(mutation, variables);
    expect(payload.userErrors).toEqual([]);
    return payload;
  }

  /** The first user error of a mutation that must fail. */
  async problem(mutation, variables?) {
    const { userErrors } = await this.query(mutation, variables);
    expect(userErrors).not.toEqual([]);
    return userErrors[0];
  }

  /** The code that the request is refused with, if it is. */
  async refusal(query, variables?) {
    if (query.startsWith('subscription')) return (await this.subscribe(query, variables)).openingRefusal();
    return (await this.request(query, variables)).errors?.[0].extensions.code;
  }
}

/** `mutation('userDisable', { id: 'ID!' }, 'user { id }')` writes the document, with its `userErrors`. */
export function mutation(name, args = {}, selection = '') {
  const list = (write) => (Object.keys(args).length ? `(${Object.entries(args).map(write).join(', ')})` : '');
  const declared = list(([arg, type]) => `$${arg}: ${type}`);
  const passed = list(([arg]) => `${arg}: $${arg}`);
  return `mutation ${declared} { ${name}${passed} { ${selection} userErrors { code field params message } } }`;
}
