import { defineErrors } from '#platform/errors.ts';

export const bibleErrors = defineErrors({
  INVALID_PASSAGE: {
    en: '“{text}” is not a passage that we can find. Write it like John 3:16 or Psalm 23, and check its numbers.',
    es: 'No encontramos el pasaje «{text}». Escríbalo como Juan 3:16 o Salmo 23, y revise los números.',
  },
  PASSAGE_TOO_LONG: {
    en: 'Ask for at most {limit} verses at a time.',
    es: 'Pida un máximo de {limit} versículos a la vez.',
  },
  NO_BIBLE: {
    en: 'No Bible text is installed on this site yet.',
    es: 'Este sitio todavía no tiene instalado el texto de la Biblia.',
  },
  BIBLE_NOT_INSTALLED: {
    en: 'The translation “{code}” is not installed on this site.',
    es: 'La traducción «{code}» no está instalada en este sitio.',
  },
  BIBLE_NOT_OFFERED: {
    en: 'Choose one of {codes}. Any other translation must be uploaded.',
    es: 'Elija una de estas: {codes}. Cualquier otra traducción se tiene que subir.',
  },
  BIBLE_DOWNLOAD_FAILED: {
    en: '{code} could not be downloaded from {address}. Try again later, or download that file yourself and upload it.',
    es: 'No se pudo descargar {code} de {address}. Inténtelo más tarde, o descargue ese archivo y súbalo.',
  },
  NOT_A_BIBLE_MODULE: {
    en: 'This is not a SWORD Bible module. Use the .zip file as it came, with its mods.d and modules folders.',
    es: 'Esto no es un módulo bíblico de SWORD. Use el archivo .zip tal como vino, con sus carpetas mods.d y modules.',
  },
  SEVERAL_BIBLE_MODULES: {
    en: 'The file holds several modules. Upload one at a time.',
    es: 'El archivo contiene varios módulos. Suba uno a la vez.',
  },
  BIBLE_MODULE_UNSUPPORTED: {
    en: 'This module has {setting}, which we cannot read. We can read {accepted}.',
    es: 'Este módulo tiene {setting}, que no podemos leer. Podemos leer {accepted}.',
  },
  BIBLE_MODULE_LOCKED: {
    en: 'This module is encrypted. Ask its publisher for an unlocked copy.',
    es: 'Este módulo está cifrado. Pida a su editorial una copia sin bloqueo.',
  },
  BIBLE_MODULE_DAMAGED: {
    en: 'This module is damaged or has no verses. Download it again.',
    es: 'Este módulo está dañado o no tiene versículos. Vuelva a descargarlo.',
  },
  BIBLE_MODULE_TOO_LARGE: {
    en: 'This module unpacks to more than {megabytes} MB, which is far more than a Bible needs.',
    es: 'Al descomprimirse, este módulo pasa de {megabytes} MB, mucho más de lo que ocupa una Biblia.',
  },
  BIBLE_ALREADY_INSTALLED: {
    en: '{code} is already installed. Remove it first if you mean to replace it.',
    es: '{code} ya está instalada. Si desea reemplazarla, quítela primero.',
  },
  QUESTION_REPEATED: {
    en: 'This question appears twice in the list.',
    es: 'Esta pregunta aparece dos veces en la lista.',
  },
  TOO_FEW_CHAPTERS: {
    en: 'That passage has only {chapters} chapters, so use at most that many days.',
    es: 'Ese pasaje solo tiene {chapters} capítulos; use como máximo ese número de días.',
  },
  NOTEBOOK_FULL: {
    en: 'Your notebook is full: it holds {megabytes} MB of writing. Download it, then remove some notes to make room.',
    es: 'Su cuaderno está lleno: admite {megabytes} MB de texto. Descárguelo y quite algunas notas para hacer espacio.',
  },
  NOTEBOOK_TOO_LARGE: {
    en: 'Your notebook has more than {megabytes} MB of writing, too much for one answer. Ask for it in parts.',
    es: 'Su cuaderno tiene más de {megabytes} MB de texto, demasiado para una respuesta. Pídalo por partes.',
  },
  INVALID_HIGHLIGHT: { en: 'Choose one of {colors}.', es: 'Elija uno de estos: {colors}.' },
});
