import { expect } from '../../support/browser.ts';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const plain = (html) => html.replace(/<[^>]*>/g, '').replace(/&(\w+|#39);/g, (_, name) => ENTITIES[name]);

/** Everyone's emails and texts, read from the page that the demo shows them on. */
export class Mailbox {
  constructor(url) {
    this.url = url;
  }

  /** Newest first. */
  async all() {
    const page = await (await fetch(this.url)).text();
    return [...page.matchAll(/<article>(.*?)<\/article>/gs)].map(([, article]) => {
      const [, to, path, subject = ''] = /to ([^:<]+)(?:: <a href="(.*?)">(.*?)<\/a>)?/.exec(article);
      const text = plain(/<pre>(.*)<\/pre>/s.exec(article)[1]);
      const file = /href="([^"]*)" download/.exec(article)?.[1];
      return {
        to,
        subject: plain(subject),
        text,
        link: /http\S+/.exec(text)?.[0],
        code: /(?<=^|\s)\d{6}\b/.exec(text)?.[0],
        page: path && this.url + path,
        attachment: async () => Buffer.from(await (await fetch(this.url + file)).arrayBuffer()),
      };
    });
  }

  /** Waits for a message to the address whose subject or text matches. */
  async arrival(to, pattern, timeout = 30_000) {
    const find = async () =>
      (await this.all()).find((message) => message.to === to && pattern.test(`${message.subject}\n${message.text}`));
    await expect.poll(find, { message: `a message to ${to} with ${pattern}`, timeout }).toBeDefined();
    return find();
  }

  async textChurch(from, body) {
    await fetch(`${this.url}/texts`, { method: 'POST', body: new URLSearchParams({ from, body }) });
  }
}
