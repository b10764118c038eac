import { readFileSync } from 'node:fs';
import { mutation } from './caller.ts';

export const MUSIC_PATH = 'assets/samples/sermons/music.mp3';
export const MUSIC = readFileSync(MUSIC_PATH);
export const VIDEO = 'https://www.youtube.com/watch?v=Ab3_dE6-gH9';

export const AUDIO_UPLOAD = mutation('audioUpload', { file: 'Upload!' }, 'audio { id url seconds size }');
export const SERMON_CREATE = mutation('sermonCreate', { input: 'SermonInput!' }, 'sermon { id slug version }');
export const SERMON_UPDATE = mutation(
  'sermonUpdate',
  { id: 'ID!', input: 'SermonInput!', version: 'Int' },
  'sermon { slug }',
);
export const STREAM_CREATE = mutation('liveStreamCreate', { input: 'LiveStreamInput!' }, 'stream { id phase }');
export const STREAM_END = mutation('liveStreamEnd', { id: 'ID!' }, 'stream { phase }');
export const CHAT_SEND = mutation(
  'chatMessageSend',
  { streamId: 'ID!', text: 'String!' },
  'message { id text authorName }',
);

export async function uploadAudio(editor, bytes = MUSIC, name = 'sermon.mp3') {
  return (await editor.mutate(AUDIO_UPLOAD, { file: new File([bytes], name) })).audio;
}

export async function addSermon(editor, input = {}) {
  const details = { title: { en: 'A sermon' }, day: '2020-03-15', spokenLanguage: 'en', ...input };
  return (await editor.mutate(SERMON_CREATE, { input: details })).sermon;
}

export async function addStream(editor, input = {}) {
  const title = { en: 'Sunday Worship', es: 'Servicio dominical' };
  return (await editor.mutate(STREAM_CREATE, { input: { title, videoUrl: VIDEO, spokenLanguage: 'both', ...input } }))
    .stream;
}

export async function say(member, streamId, text) {
  return (await member.mutate(CHAT_SEND, { streamId, text })).message;
}
