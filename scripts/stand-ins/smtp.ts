import { once } from 'node:events';
import type { Socket } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from '#platform/http/free-port.ts';
import type { Teardown } from '#platform/teardown.ts';

interface ReceivedEmail extends Pick<ParsedMail, 'attachments' | 'headerLines'> {
  to: string;
  subject: string;
  text: string;
  html: string;
  receivedAt: Date;
}

export interface SmtpStandIn {
  settings: Record<string, string>;
  emails: ReceivedEmail[];
  /** Replace it to refuse recipients with an SMTP code. */
  refusalFor: (address: string) => number | undefined;
  /** Replace it to drop the connection, either before the email is given or once it has been taken. */
  dropFor: (address: string) => 'before' | 'after' | undefined;
  /** Replace it to keep every sender waiting. */
  beforeAnswering: () => unknown;
}

/** The library waits 100 ms before each greeting to catch spammers, and has no setting for it. */
class PromptServer extends SMTPServer {
  override connect(...accepted: Parameters<SMTPServer['connect']>): void {
    super.connect(...accepted);
    const connection = [...this.connections].at(-1);
    if (!connection) return;
    connection.connectionReady();
    connection.connectionReady = () => undefined;
  }
}

/** A real SMTP server on loopback that keeps what it receives. */
export async function startSmtp(teardown: Teardown): Promise<SmtpStandIn> {
  const port = await freePort();
  const settings = { SMTP_URL: `smtp://127.0.0.1:${port}`, SMTP_FROM: 'office@example.org' };
  const standIn: SmtpStandIn = {
    settings,
    emails: [],
    refusalFor: () => undefined,
    dropFor: () => undefined,
    beforeAnswering: () => undefined,
  };
  const sockets = new Map<number | undefined, Socket>();
  const server = new PromptServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onMailFrom: (_address, _session, done) => void Promise.resolve(standIn.beforeAnswering()).then(() => done()),
    onRcptTo({ address }, { remotePort }, done) {
      if (standIn.dropFor(address) === 'before') return void sockets.get(remotePort)?.destroy();
      const responseCode = standIn.refusalFor(address);
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : undefined);
    },
    onData(stream, { envelope, remotePort }, done) {
      simpleParser(stream).then(({ subject = '', text = '', html, attachments, headerLines }) => {
        const email = { subject, text, html: html || '', attachments, headerLines, receivedAt: new Date() };
        for (const { address } of envelope.rcptTo) standIn.emails.push({ ...email, to: address });
        if (envelope.rcptTo.some(({ address }) => standIn.dropFor(address) === 'after'))
          sockets.get(remotePort)?.destroy();
        else done();
      }, done);
    },
  });
  // A sender that is killed in mid-send resets its connection.
  server.on('error', () => undefined);
  const listener = server.listen(port, '127.0.0.1');
  listener.on('connection', (socket: Socket) => sockets.set(socket.remotePort, socket));
  await once(listener, 'listening');
  teardown.add(() => new Promise<void>((resolve) => server.close(resolve)));
  return standIn;
}
