import express, { type ErrorRequestHandler, type Router } from 'express';
import { formatDollars } from '#platform/money/dollars.ts';
import { escapeHtml } from '#platform/text/formatted-text.ts';
import { replaceCard } from './billing.ts';
import { answerFromBank, attempt, findCheckout } from './checkouts.ts';
import { byId, Refusal, type Checkout, type Records } from './records.ts';

/** Long enough to see a bank payment on its way. */
const BANK_MS = 20_000;

const WORDS = {
  en: {
    title: 'Practice checkout',
    note: 'This page stands in for Stripe. No card is asked for and no money moves.',
    total: 'Total',
    week: 'every week',
    month: 'every month',
    card: 'Pay by card',
    bank: 'Pay from a bank account',
    decline: 'Try a card that is declined',
    declined: 'Your card was declined.',
    closed: 'This checkout is closed.',
    back: 'Back',
    portal: 'Payment method',
    replace: 'Save a new card',
  },
  es: {
    title: 'Pago de práctica',
    note: 'Esta página sustituye a Stripe. No pide tarjeta ni mueve dinero.',
    total: 'Total',
    week: 'cada semana',
    month: 'cada mes',
    card: 'Pagar con tarjeta',
    bank: 'Pagar con cuenta bancaria',
    decline: 'Probar una tarjeta rechazada',
    declined: 'Su tarjeta fue rechazada.',
    closed: 'Este pago ya está cerrado.',
    back: 'Volver',
    portal: 'Forma de pago',
    replace: 'Guardar una tarjeta nueva',
  },
};

type Language = keyof typeof WORDS;

const STYLE = `body{margin:0;padding:24px 16px;background:#f3f4f8;color:#1a1f36;font:17px/1.5 system-ui,sans-serif}
main{margin:auto;max-width:420px;padding:24px;border-radius:16px;background:#fff;box-shadow:0 4px 24px #1a1f3618}
h1{margin:12px 0 0;font-size:1.4em}a{color:#4338ca}small{color:#565e6e}table{width:100%;margin:16px 0;border-collapse:collapse}
td,th{padding:8px 0;text-align:left}td+td,th+td{text-align:right}tfoot{border-top:1px solid #d5d8e2;font-weight:700}
button{width:100%;margin-top:12px;padding:13px;border:1px solid #4338ca;border-radius:8px;background:#4338ca;color:#fff;font:inherit;cursor:pointer}
button+button{background:#fff;color:#4338ca}[role=alert]{color:#b3261e}`;

const languageOf = (locale: string | null | undefined): Language => (locale?.startsWith('es') ? 'es' : 'en');

function page(language: Language, title: string, backUrl: string, content: string): string {
  const { note, back } = WORDS[language];
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style><main><a href="${escapeHtml(backUrl)}">${back}</a>
<h1>${title}</h1><small>${note}</small>${content}</main></html>`;
}

function checkoutPage({ session, lines, interval }: Checkout, wasDeclined: boolean): string {
  const language = languageOf(session.locale);
  const words = WORDS[language];
  const rows = lines.map(
    ({ name, cents, quantity }) =>
      `<tr><td>${escapeHtml(name)}${quantity > 1 ? ` × ${quantity}` : ''}</td><td>${formatDollars(cents * quantity)}</td></tr>`,
  );
  const often = interval ? ` ${interval === 'week' ? words.week : words.month}` : '';
  const choices = (session.allowed_payment_method_types ?? []).flatMap((type) =>
    type === 'card' ? (['card', 'decline'] as const) : (['bank'] as const),
  );
  const form = `${wasDeclined ? `<p role="alert">${words.declined}</p>` : ''}
<form method="post">${choices.map((by) => `<button name="by" value="${by}">${words[by]}</button>`).join('')}</form>`;
  const table = `<table>${rows.join('')}<tfoot><tr><th>${words.total}</th><td>${formatDollars(session.amount_total)}${often}</td></tr></tfoot></table>`;
  return page(
    language,
    words.title,
    session.cancel_url,
    table + (session.status === 'open' ? form : `<p>${words.closed}</p>`),
  );
}

const explainRefusal: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof Refusal) response.status(error.status).type('text').send(error.message);
  else next(error);
};

/** What a browser sees in the place of Stripe's checkout and its customer portal. */
export function pagesRouter(records: Records, deliver: () => Promise<void>): Router {
  function settleLater(checkout: Checkout): void {
    const settle = async (): Promise<void> => {
      answerFromBank(records, checkout, true);
      await deliver();
    };
    // It fails only when a test has answered for the bank already.
    setTimeout(() => void settle().catch(() => undefined), BANK_MS).unref();
  }

  return express
    .Router()
    .get('/pay/:id', ({ params, query }, response) => {
      response
        .set('Cache-Control', 'no-store')
        .send(checkoutPage(findCheckout(records, params.id), 'declined' in query));
    })
    .post('/pay/:id', express.urlencoded(), async (request, response) => {
      const checkout = findCheckout(records, request.params.id);
      const { session } = checkout;
      const { by } = request.body as { by?: string };
      if (session.status === 'open') {
        attempt(records, checkout, by === 'card' || by === 'bank' ? by : 'declined card');
        if (by === 'bank') settleLater(checkout);
        await deliver();
      }
      response.redirect(303, session.status === 'complete' ? session.success_url : `${session.url}?declined`);
    })
    .get('/portal/:id', ({ params }, response) => {
      const { locale, returnUrl } = byId(records.portals, params.id);
      const { portal, replace } = WORDS[languageOf(locale)];
      response.send(
        page(languageOf(locale), portal, returnUrl, `<form method="post"><button>${replace}</button></form>`),
      );
    })
    .post('/portal/:id', async ({ params }, response) => {
      const { customer, returnUrl } = byId(records.portals, params.id);
      replaceCard(records, customer);
      await deliver();
      response.redirect(303, returnUrl);
    })
    .use(explainRefusal);
}
