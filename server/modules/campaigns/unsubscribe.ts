import type { RequestHandler, Router } from 'express';
import { brandedPage, brandingFor, BUTTON_STYLE } from '#modules/messaging';
import { restoreConsent, withdrawConsent } from '#modules/people';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { contextOf } from '#platform/http/responses.ts';
import { escapeHtml } from '#platform/text/formatted-text.ts';
import { linkTo, type Bilingual, type Language } from '#platform/text/locale.ts';

const TOKEN_KEY = 'unsubscribe';

type Step = 'ask' | 'done' | 'undone' | 'broken';

const PAGES: Bilingual<Record<Step, { title: string; text: string; button?: string }>> = {
  en: {
    ask: {
      title: 'Stop church news by email?',
      text: 'We will stop sending news to {address}, for everyone who shares that address.',
      button: 'Unsubscribe',
    },
    done: {
      title: 'You are unsubscribed',
      text: 'No more news will go to {address}. Emails that you ask for, such as sign-in links and confirmations, will still arrive.',
      button: 'That was a mistake: subscribe again',
    },
    undone: { title: 'You are subscribed again', text: 'Church news will keep coming to {address}.' },
    broken: {
      title: 'This link is not complete',
      text: 'Open the link from the email again, or reply to the email and the office will unsubscribe you.',
    },
  },
  es: {
    ask: {
      title: '¿Quiere dejar de recibir noticias por correo?',
      text: 'Dejaremos de enviar noticias a {address}, para todas las personas que comparten esa dirección.',
      button: 'Darme de baja',
    },
    done: {
      title: 'Ya le dimos de baja',
      text: 'No enviaremos más noticias a {address}. Los correos que usted pida, como enlaces para iniciar sesión y confirmaciones, seguirán llegando.',
      button: 'Fue un error: volver a suscribirme',
    },
    undone: { title: 'Su suscripción sigue activa', text: 'Las noticias de la iglesia seguirán llegando a {address}.' },
    broken: {
      title: 'Este enlace está incompleto',
      text: 'Vuelva a abrir el enlace desde el correo, o responda al correo y la oficina le dará de baja.',
    },
  },
};

/** The token is the address, encrypted: it outlasts every change of key, and shows nothing in a proxy's log. */
export function unsubscribeLink({ config, keyring }: Context, address: string, language: Language): string {
  return linkTo(config.publicUrl, `/unsubscribe/${keyring.seal(TOKEN_KEY, address)}`, language);
}

async function pageFor(ctx: Context, step: Step, token: string, address = ''): Promise<string> {
  const { title, text, button } = PAGES[ctx.language][step];
  const branding = await brandingFor(ctx, ctx.language);
  const action = `/unsubscribe/${encodeURIComponent(token)}${step === 'done' ? '/undo' : ''}?lng=${ctx.language}`;
  const home = { en: 'Go to the website', es: 'Ir al sitio web' }[ctx.language];
  const parts = [
    `<p style="margin:0 0 24px">${text.replace('{address}', () => `<strong>${escapeHtml(address)}</strong>`)}</p>`,
    button &&
      `<form method="post" action="${action}"><button style="border:0;font:inherit;cursor:pointer;${BUTTON_STYLE}">${button}</button></form>`,
    `<p><a href="/?lng=${ctx.language}" style="display:inline-block;padding:10px 0;color:#9C3D1C">${home}</a></p>`,
  ];
  return brandedPage(branding, { title, body: parts.filter(Boolean).join(''), isWebPage: true });
}

function showing(step: Step, change?: typeof withdrawConsent): RequestHandler {
  return async (request, response) => {
    const ctx = contextOf(response);
    const token = String(request.params.token);
    const address = ctx.keyring.unsealWithAnyKey(TOKEN_KEY, token);
    response.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    if (!address) return void response.status(404).send(await pageFor(ctx, 'broken', token));
    if (change) {
      await inTransaction(ctx, async (tx) => {
        await advisoryLock(tx, `unsubscribe-${address}`);
        await change(tx, { channel: 'email', address, source: 'unsubscribe' });
      });
    }
    response.send(await pageFor(ctx, step, token, address));
  };
}

/**
 * Scanners open every link in an email, so GET only asks. The POST of RFC 8058 has no cookie, may be multipart
 * or urlencoded, and must not be redirected; the token is its whole authority, so its body is not read.
 */
export function unsubscribeRoutes(router: Router): void {
  router.get('/unsubscribe/:token{/undo}', showing('ask'));
  router.post('/unsubscribe/:token', showing('done', withdrawConsent));
  router.post('/unsubscribe/:token/undo', showing('undone', restoreConsent));
}
