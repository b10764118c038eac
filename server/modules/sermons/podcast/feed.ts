import { churchDetails, type Church } from '#modules/church';
import { AUDIO_TYPES, loadAudio } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { escapeHtml } from '#platform/text/formatted-text.ts';
import type { Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { Sermon } from '../entities/sermon.ts';
import { byline, episodesIn, sermonAudio, sermonPath } from '../queries/sermons.ts';

const MOST_EPISODES = 1000;
const NOTATION = {
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  textNodeName: '#',
  suppressBooleanAttributes: false,
};
// eslint-disable-next-line no-control-regex -- XML has no way to write these
const UNWRITABLE = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;

const WORDS = {
  en: {
    title: (name: string) => `${name} Sermons`,
    about: ({ name, city }: Church) => `Sermons preached in English at ${name}, in ${city}.`,
    sample: 'Sample, music only',
  },
  es: {
    title: (name: string) => `Sermones de ${name}`,
    about: ({ name, city }: Church) => `Sermones predicados en español en ${name}, en ${city}.`,
    sample: 'Ejemplo, solo música',
  },
};

const addressOf = ({ config }: Context, path: string, language: Language): string =>
  config.publicUrl + path + (language === 'en' ? '' : `?lng=${language}`);

async function episode(ctx: Context, church: Church, sermon: Sermon, language: Language): Promise<object[]> {
  const audio = sermon.audioId && (await loadAudio(ctx, sermon.audioId));
  if (!audio) return [];
  const title = inLanguage(sermon.title, language);
  const about = [inLanguage(sermon.summary, language), byline(sermon, language)].filter(Boolean);
  // Its own day keeps an archive that was uploaded later in order. Apps hide an episode that is dated ahead.
  const noon = instantOf(sermon.day, '12:00', church.timeZone);
  const released = sermon.publishAt && sermon.publishAt < noon ? sermon.publishAt : noon;
  const item = {
    title: sermon.isSample ? `${title} (${WORDS[language].sample})` : title,
    // Apps read this one as HTML.
    description: (about.length > 0 ? about : [title]).map((text) => `<p>${escapeHtml(text)}</p>`).join(''),
    link: addressOf(ctx, sermonPath(sermon), language),
    guid: { '@isPermaLink': 'false', '#': `${sermon.id}-${language}` },
    pubDate: released.toUTCString(),
    enclosure: {
      '@url': ctx.config.publicUrl + sermonAudio.playable(audio).url,
      '@length': audio.size,
      '@type': AUDIO_TYPES[audio.format],
    },
    'itunes:author': sermon.speaker ?? church.name,
    'itunes:duration': audio.seconds,
    'itunes:explicit': 'false',
  };
  return [item];
}

/** RSS 2.0 with the tags that Apple Podcasts requires. */
export async function podcastFeed(ctx: Context, language: Language): Promise<string> {
  const church = await churchDetails(ctx);
  const sermons = await episodesIn(ctx, language, MOST_EPISODES);
  const items = await Promise.all(sermons.map((sermon) => episode(ctx, church, sermon, language)));
  // Apps fetch the artwork again only when its address changes.
  const artwork = church.logoId ? `/podcast-art/${church.logoId}.png` : '/art/podcast.jpg';
  const channel = {
    title: WORDS[language].title(church.name),
    link: addressOf(ctx, '/sermons', language),
    description: WORDS[language].about(church),
    language: `${language}-us`,
    'atom:link': { '@href': addressOf(ctx, '/podcast.xml', language), '@rel': 'self', '@type': 'application/rss+xml' },
    'itunes:author': church.name,
    'itunes:image': { '@href': ctx.config.publicUrl + artwork },
    'itunes:category': { '@text': 'Religion & Spirituality', 'itunes:category': { '@text': 'Christianity' } },
    'itunes:explicit': 'false',
    'itunes:type': 'episodic',
    ...(church.email && { 'itunes:owner': { 'itunes:name': church.name, 'itunes:email': church.email } }),
    item: items.flat(),
  };
  const namespaces = {
    '@xmlns:itunes': 'http://www.itunes.com/dtds/podcast-1.0.dtd',
    '@xmlns:atom': 'http://www.w3.org/2005/Atom',
  };
  const { default: XmlBuilder } = await import('fast-xml-builder');
  const rss = new XmlBuilder(NOTATION).build({ rss: { '@version': '2.0', ...namespaces, channel } });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${rss.replace(UNWRITABLE, '')}\n`;
}
