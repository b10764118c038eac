import { COSTS } from '#platform/graphql/cost.ts';
import type { Module } from '#platform/module.ts';
import { audioRemoval } from './actions/audio.ts';
import { documentRemoval } from './actions/documents.ts';
import { filmRemoval } from './actions/films.ts';
import { imageRemoval } from './actions/images.ts';
import { previews } from './audio-shelves.ts';
import { Audio } from './entities/audio.ts';
import { StoredDocument } from './entities/document.ts';
import { Film } from './entities/film.ts';
import { Image } from './entities/image.ts';
import { AudioResolver } from './graphql/audio.ts';
import { DocumentResolver } from './graphql/document.ts';
import { FilmResolver } from './graphql/film.ts';
import { ImageResolver } from './graphql/image.ts';
import { documentRoute, mediaRoutes } from './routes.ts';

export { loadAudio, releaseAudio, storeAudio } from './actions/audio.ts';
export { DOCUMENT_FILE, loadDocument, releaseDocument, uploadDocument } from './actions/documents.ts';
export { filmPath, loadFilm, releaseFilm } from './actions/films.ts';
export {
  imageDataUrl,
  imageKey,
  imagePath,
  loadImage,
  PICTURE_FILE,
  releaseImage,
  storeImage,
  storeImages,
  storeUploadedImage,
  uploadImage,
} from './actions/images.ts';
export { audioPreview, audioShelf, type AudioShelf } from './audio-shelves.ts';
export { Audio, AUDIO_TYPES } from './entities/audio.ts';
export { StoredDocument } from './entities/document.ts';
export { Film } from './entities/film.ts';
export { Image } from './entities/image.ts';
export { AudioType } from './graphql/audio.ts';
export { DocumentPayload, DocumentType } from './graphql/document.ts';
export { FilmType } from './graphql/film.ts';
export { ImagePayload, ImageType } from './graphql/image.ts';
export { VideoType } from './graphql/video.ts';
export { printCopy } from './print-copy.ts';
export { notePublicFiles } from './signed-urls.ts';
export { decodeUpload, type FileUpload } from './upload.ts';
export { streamLink, videoAt, videoLink } from './video-links.ts';

export const media: Module = {
  entities: [Image, Film, Audio, StoredDocument],
  resolvers: [ImageResolver, FilmResolver, AudioResolver, DocumentResolver],
  jobs: [imageRemoval.job, filmRemoval.job, audioRemoval.job, documentRemoval.job],
  routes(router) {
    mediaRoutes(router);
    previews.route(router);
    documentRoute(router);
  },
  routeCosts: { '/media/*file': COSTS.statement },
};
