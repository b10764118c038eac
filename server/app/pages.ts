import type { ApolloServer } from '@apollo/server';
import type { RequestHandler } from 'express';
import { GUEST } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { contextOf } from '#platform/http/responses.ts';
import type { FrontEnd } from './front-end.ts';
import { OFFLINE_COPY_HEADER, type PageRequest } from './page-contract.ts';

function pageRequest(apollo: ApolloServer<Context>, ctx: Context, url: string): PageRequest {
  return {
    url: ctx.config.publicUrl + url,
    language: ctx.language,
    async execute(query, variables) {
      const { body } = await apollo.executeOperation({ query, variables }, { contextValue: { ...ctx, actor: GUEST } });
      return body.kind === 'single' ? body.singleResult : body.initialResult;
    },
    onError(err) {
      ctx.requestInfo.isCacheable = false;
      ctx.log.error({ err }, 'A page failed to render');
    },
  };
}

/** Every page is rendered as a guest sees it; the browser adds what belongs to a member. */
export function renderPages(apollo: ApolloServer<Context>, frontEnd: FrontEnd): RequestHandler {
  return async (request, response) => {
    const ctx = contextOf(response);
    const page = await frontEnd.render(pageRequest(apollo, ctx, request.originalUrl));
    if ('redirect' in page) return response.redirect(301, page.redirect);
    if (page.status === 404) ctx.log.info({ path: request.path }, '404: no such page');
    const scripts = new Set(page.chunks.flatMap(frontEnd.scriptsOf));
    const parts: Record<string, string> = {
      language: ctx.language,
      head: page.head,
      scripts: [...scripts]
        .map((path) => `<link rel="modulepreload" crossorigin href="${path}" fetchpriority="low">`)
        .join(''),
      body: page.body,
      state: JSON.stringify(page.state).replaceAll('<', '\\u003c'),
    };
    const template = await frontEnd.template(request.originalUrl);
    if (page.canSaveOffline) response.set(OFFLINE_COPY_HEADER, 'allowed');
    response
      .status(page.status)
      .type('html')
      .set({ 'Cache-Control': 'no-cache', 'Content-Language': ctx.language, Vary: 'Accept-Language, Cookie' })
      .send(template.replace(/<!--(language|head|scripts|body|state)-->/g, (_, name: string) => parts[name] ?? ''));
  };
}
