import express, { type Express } from 'express';
import { readPhone } from '#platform/text/phone.ts';
import { escapeHtml } from '#platform/text/formatted-text.ts';
import type { StandIns } from '../stand-ins/index.ts';
import { SAMPLE_ROLES, sampleEmail } from './accounts.ts';

const STYLE = `body{margin:0 auto;padding:24px 16px;max-width:720px;background:#FBF7EF;color:#16233F;font:18px/1.5 system-ui,sans-serif}
h1,h2{font-family:Georgia,serif;font-weight:400}a{color:#9C3D1C}article{margin:12px 0;padding:16px;border-radius:16px;background:#fff}
pre{margin:8px 0 0;white-space:pre-wrap;overflow-wrap:anywhere;font:inherit}small{color:#565E6E}
form{display:flex;flex-wrap:wrap;gap:12px;align-items:end}label{display:grid;flex:1 1 10em}
input,button{min-width:0;padding:10px 14px;border:1px solid #7d8494;border-radius:12px;font:inherit}button{border:0;background:#9C3D1C;color:#fff}`;

const SAMPLE_PHONE = '(209) 555-0123';
const DELIVERY_MS = 1500;

function linked(text: string): string {
  return escapeHtml(text).replace(/https?:\/\/\S+/g, '<a href="$&" target="_blank">$&</a>');
}

interface PhoneForm {
  from: string;
  notice: string;
}

function textForm({ from, notice }: PhoneForm): string {
  return `<h2>Text the church</h2><p>Try HOME, HOGAR, STOP, START, AYUDA, or a question for the inbox.</p>
<form method="post" action="/texts"><label>From <input name="from" type="tel" required value="${escapeHtml(from)}"></label>
<label>Message <input name="body" required></label><button>Send</button></form><p role="status">${escapeHtml(notice)}</p>`;
}

function outboxPage({ smtp, twilio }: StandIns, siteUrl: string, password: string, form: PhoneForm): string {
  const messages = [
    ...smtp.emails.map(({ to, subject, text, attachments, receivedAt }, index) => ({
      receivedAt,
      heading: `Email to ${escapeHtml(to)}: <a href="/emails/${index}">${escapeHtml(subject)}</a>`,
      text,
      files: attachments.map(
        ({ filename = 'attachment' }, place) =>
          `<p>Attached: <a href="/emails/${index}/${place}" download>${escapeHtml(filename)}</a></p>`,
      ),
    })),
    ...twilio.texts.map(({ to, body, receivedAt }) => ({
      receivedAt,
      heading: `Text to ${escapeHtml(to)}`,
      text: body,
      files: [],
    })),
  ].sort((a, b) => b.receivedAt.getTime() - a.receivedAt.getTime());
  const articles = messages.map(
    ({ heading, text, files, receivedAt }) =>
      `<article><strong>${heading}</strong> <small>${receivedAt.toLocaleTimeString('en-US')}</small><pre>${linked(text)}</pre>${files.join('')}</article>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Demo emails and texts</title><style>${STYLE}</style><main>
<h1>First Faith demo</h1>
<p>The site is at ${linked(siteUrl)} and its portal at ${linked(`${siteUrl}/admin`)}</p>
<p>Sign in as ${SAMPLE_ROLES.map(sampleEmail).join(', ')}. The password is <code>${escapeHtml(password)}</code></p>
${textForm(form)}
<h2>Emails and texts</h2><p>Nothing leaves this machine. <a href="/">Check for new ones</a></p>
${articles.join('') || '<p>None yet. Sign up or ask for a magic link on the site, and it will arrive here.</p>'}</main></html>`;
}

/** Shows what the stand-ins received, and plays the part of a phone that gets every text and can send its own. */
export function outboxApp(standIns: StandIns, siteUrl: string, password: string): Express {
  const { smtp, twilio } = standIns;
  const form: PhoneForm = { from: SAMPLE_PHONE, notice: '' };
  twilio.connect(siteUrl);
  twilio.afterTaking = (text) => {
    // It fails only when the demo has stopped in the meantime.
    setTimeout(() => void twilio.reportStatus(text, 'delivered').catch(() => undefined), DELIVERY_MS).unref();
  };

  async function send(body: string): Promise<string> {
    const phone = readPhone(form.from);
    if (!phone) return `Not sent. Enter a phone number with its area code, such as ${SAMPLE_PHONE}.`;
    const { status, reply } = await twilio.textChurch(phone, body);
    if (reply) await twilio.afterTaking(reply);
    if (status !== 200) return `The site refused it with status ${status}.`;
    return reply ? 'Sent. The reply is below.' : 'Sent. The site took it without a reply.';
  }

  return express()
    .get('/', (_request, response) => {
      response.send(outboxPage(standIns, siteUrl, password, form));
      form.notice = '';
    })
    .get('/emails/:index', ({ params }, response) => void response.send(smtp.emails[Number(params.index)]?.html))
    .get('/emails/:index/:place', ({ params }, response) => {
      const file = smtp.emails[Number(params.index)]?.attachments[Number(params.place)];
      if (file) response.attachment(file.filename).type(file.contentType).send(file.content);
      else response.sendStatus(404);
    })
    .post('/texts', express.urlencoded(), async (request, response) => {
      const { from = '', body = '' } = (request.body ?? {}) as Record<string, string | undefined>;
      form.from = String(from);
      form.notice = await send(String(body));
      response.redirect(303, '/');
    });
}
