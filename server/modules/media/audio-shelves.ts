import type { Request, Router } from 'express';
import type { Context } from '#platform/context.ts';
import { contextOf, keptBriefly } from '#platform/http/responses.ts';
import { isId } from '#platform/input.ts';
import { audioKey, loadAudio } from './actions/audio.ts';
import { AUDIO_TYPES, type Audio } from './entities/audio.ts';
import { sendStoredFile } from './send-file.ts';
import { isSignedUrl, signedQuery, signedUrlCaching } from './signed-urls.ts';

export type PlayableAudio = Audio & { url: string };

export interface AudioShelf {
  /** Put it among the module's `routes`. */
  route: (router: Router) => void;
  playable: (audio: Audio) => PlayableAudio;
}

type MayListen = (ctx: Context, audioId: string, request: Request) => boolean | Promise<boolean>;

/** Serves recordings under a module's own path. The module decides on each request whether the recording is public. */
export function audioShelf(name: string, mayListen: MayListen): AudioShelf {
  return {
    playable: (audio) => ({ ...audio, url: `/media/${name}/${audio.id}.${audio.format}` }),
    route(router) {
      router.get(`/media/${name}/:id.:format`, async (request: Request, response) => {
        const ctx = contextOf(response);
        const { id, format } = request.params;
        const audio = isId(id) && (await mayListen(ctx, id, request)) ? await loadAudio(ctx, id) : null;
        if (!audio || audio.format !== format) return void response.sendStatus(404);
        const caching = signedUrlCaching(ctx, audio.id, request) ?? keptBriefly('private');
        await sendStoredFile(request, response, audioKey(audio), { type: AUDIO_TYPES[audio.format], caching });
      });
    },
  };
}

export const previews = audioShelf('audio', isSignedUrl);

/** A signed URL for editors, which works whether or not the recording is published. */
export function audioPreview(ctx: Context, audio: Audio): PlayableAudio {
  return { ...audio, url: previews.playable(audio).url + signedQuery(ctx, audio.id) };
}
