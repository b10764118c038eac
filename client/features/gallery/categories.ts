import type { PhotoCategory } from '#generated/gallery.ts';
import en from './locales/en.json';

export const CATEGORIES = Object.keys(en.category satisfies Record<PhotoCategory, string>) as PhotoCategory[];
