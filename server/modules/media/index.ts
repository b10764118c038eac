import type { Module } from '../../platform/module.ts';
import { filmRemoval } from './actions/films.ts';
import { imageRemoval } from './actions/images.ts';
import { Film } from './entities/film.ts';
import { Image } from './entities/image.ts';
import { FilmResolver } from './graphql/film.ts';
import { ImageResolver } from './graphql/image.ts';
import { mediaRoutes } from './routes.ts';

export { loadAudio, releaseAudio, storeAudio } from './actions/audio.ts';
export { audioPreview, audioShelf, type AudioShelf } from './audio-shelves.ts';
export { recordings } from './audio.ts';
export { Audio, AUDIO_TYPES } from './entities/audio.ts';
export { AudioType } from './graphql/audio.ts';
export { VideoType } from './graphql/video.ts';
export { streamLink, videoAt, videoLink } from './video-links.ts';
export { filmPath, loadFilm, releaseFilm } from './actions/films.ts';
export {
  imageKey,
  imagePath,
  loadImage,
  releaseImage,
  storeImage,
  storeImages,
  storeUploadedImage,
  uploadImage,
} from './actions/images.ts';
export { FilmType } from './graphql/film.ts';
export { ImagePayload, ImageType } from './graphql/image.ts';
export { loadDocument, releaseDocument, uploadDocument } from './actions/documents.ts';
export { documents } from './documents.ts';
export { StoredDocument } from './entities/document.ts';
export { DocumentPayload, DocumentType } from './graphql/document.ts';
export { decodeUpload, withinSize, type FileUpload } from './upload.ts';
export { Film, Image };

export const media: Module = {
  entities: [Image, Film],
  resolvers: [ImageResolver, FilmResolver],
  jobs: [imageRemoval.job, filmRemoval.job],
  routes: mediaRoutes,
};
export { notePublicFiles } from './passes.ts';
