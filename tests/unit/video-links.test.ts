import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import { streamLink, videoAt, videoLink } from '#server/modules/media/video-links.ts';

const ID = 'Ab3_dE6-gH9';
const CHANNEL = 'UCabcdefghijklmnopqrstuv';
const FACEBOOK = 'https://www.facebook.com/watch/?v=1234567890';

const FORMS = {
  [`https://www.youtube.com/watch?v=${ID}`]: [
    `https://www.youtube.com/watch?feature=share&v=${ID}&list=PL1`,
    `youtu.be/${ID}?si=tracking`,
    `HTTP://M.YouTube.com/watch?v=${ID}`,
    `https://www.youtube.com/live/${ID}?feature=shared`,
    `https://youtube.com/shorts/${ID}/`,
    `https://studio.youtube.com/video/${ID}/livestreaming`,
    `  Join us (https://youtu.be/${ID}).\n`,
    `<iframe width="560" src="https://www.youtube-nocookie.com/embed/${ID}?si=x&amp;rel=0"></iframe>`,
  ],
  [`https://www.youtube.com/watch?v=${ID}&t=3750`]: [
    `https://youtu.be/${ID}?t=1h2m30s`,
    `youtube.com/embed/${ID}?start=3750`,
  ],
  'https://vimeo.com/76979871': [
    'vimeo.com/76979871?share=copy',
    'https://player.vimeo.com/video/76979871',
    'https://vimeo.com/channels/123/76979871',
    'https://vimeo.com/showcase/55/video/76979871',
    'https://vimeo.com/groups/church/videos/76979871',
    'https://vimeo.com/manage/videos/76979871',
  ],
  'https://vimeo.com/76979871/8272103f6e': ['https://player.vimeo.com/video/76979871?h=8272103f6e&badge=0'],
  [FACEBOOK]: [
    'https://www.facebook.com/FirstFaith/videos/1234567890/',
    'https://m.facebook.com/FirstFaith/videos/sunday-worship/1234567890?mibextid=x',
    'https://web.facebook.com/watch/live/?ref=watch_permalink&v=1234567890',
    'facebook.com/video.php?v=1234567890',
    'https://www.facebook.com/reel/1234567890',
    `<iframe src="https://www.facebook.com/plugins/video.php?height=314&href=${encodeURIComponent(FACEBOOK)}"></iframe>`,
  ],
  'https://fb.watch/a1B2-c3/': ['fb.watch/a1B2-c3?mibextid=x'],
};

test.each(Object.entries(FORMS))('every usual form gives %s', (clean, forms) => {
  expect([clean, ...forms].map(videoLink)).toEqual(Array(forms.length + 1).fill(clean));
});

test('each has its player, with the start and the key of an unlisted video', () => {
  const playerOf = (link) => videoAt(streamLink(link)).embedUrl;
  expect(playerOf(`youtu.be/${ID}?t=90`)).toBe(
    `https://www.youtube-nocookie.com/embed/${ID}?autoplay=1&playsinline=1&rel=0&start=90`,
  );
  expect(playerOf('vimeo.com/76979871/8272103f6e#t=1m')).toBe(
    'https://player.vimeo.com/video/76979871?h=8272103f6e&autoplay=1&dnt=1#t=60s',
  );
  expect(playerOf(FACEBOOK)).toContain(`/plugins/video.php?href=${encodeURIComponent(FACEBOOK)}`);
  expect(playerOf('vimeo.com/event/4455')).toBe('https://vimeo.com/event/4455/embed');
  expect(playerOf(`youtube.com/channel/${CHANNEL}/live`)).toContain(`/embed/live_stream?channel=${CHANNEL}`);
});

test.each([
  ['https://example.org/youtu.be/Ab3_dE6-gH9', 'NOT_A_VIDEO_LINK'],
  ['https://notyoutube.com/watch?v=Ab3_dE6-gH9', 'NOT_A_VIDEO_LINK'],
  ['https://youtube.com.example.org/watch?v=Ab3_dE6-gH9', 'NOT_A_VIDEO_LINK'],
  ['https://www.youtube.com/@FirstFaith/live', 'NOT_ONE_VIDEO'],
  ['https://www.youtube.com/playlist?list=PL123', 'NOT_ONE_VIDEO'],
  [`https://www.youtube.com/embed/live_stream?channel=${CHANNEL}`, 'NOT_ONE_VIDEO'],
  ['https://vimeo.com/showcase/55', 'NOT_ONE_VIDEO'],
  ['https://www.facebook.com/share/v/1AbCdE/', 'SHORTENED_VIDEO_LINK'],
])('%s is refused as %s', (link, code) => {
  expect(() => videoLink(link)).toThrow(code);
});

test('whatever is pasted is refused, or becomes a stable link with a player at a known host', async () => {
  const damaged = fc
    .tuple(fc.constantFrom(...Object.values(FORMS).flat()), fc.nat(120), fc.string({ maxLength: 4 }))
    .map(([link, at, noise]) => link.slice(0, at) + noise + link.slice(at));
  const holds = (typed) => {
    let link;
    try {
      link = streamLink(typed);
    } catch (error) {
      return void expect(error).toBeInstanceOf(UserError);
    }
    expect(streamLink(link)).toBe(link);
    expect(videoAt(link).embedUrl).toMatch(
      /^https:\/\/(www\.(youtube(-nocookie)?|facebook)|(player\.)?vimeo)\.com\/[\w/?&=%.#-]+$/,
    );
  };
  await fc.assert(fc.property(damaged, holds), { seed: 7, numRuns: 1000 });
});
