import 'graphiql/setup-workers/vite';
import { GraphiQL, type GraphiQLProps } from 'graphiql';
import { getOperationAST, OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-sse';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { EXAMPLES } from './examples.ts';
import 'graphiql/style.css';

type Fetcher = NonNullable<GraphiQLProps['fetcher']>;

const ask: Fetcher = async (request, options) => {
  const response = await fetch('/graphql', {
    method: 'POST',
    credentials: 'omit',
    headers: { 'content-type': 'application/json', ...(options?.headers as Record<string, string>) },
    body: JSON.stringify(request),
  });
  return (await response.json()) as object;
};

const fetcher: Fetcher = (request, options) => {
  const operation = options?.documentAST && getOperationAST(options.documentAST, request.operationName);
  if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return ask(request, options);
  const headers = { ...(options?.headers as Record<string, string>) };
  const client = createClient({ url: '/graphql/stream', credentials: 'omit', headers });
  return client.iterate({ ...request, operationName: request.operationName ?? undefined }) as ReturnType<Fetcher>;
};

const container = document.getElementById('sandbox');
if (container) {
  const defaultTabs = EXAMPLES.map((query) => ({ query }));
  createRoot(container).render(createElement(GraphiQL, { fetcher, defaultTabs }));
}
