import type { CataloguePage } from './page.ts';

export const HOME_TEXTS: CataloguePage = {
  label: { en: 'Home', es: 'Inicio' },
  path: '/',
  texts: {
    headline: {
      label: { en: 'Headline', es: 'Titular' },
      en: 'Hear. Understand. Live.',
      es: 'Escuche. Comprenda. Viva.',
    },
    invitation: {
      label: { en: 'Line under the headline', es: 'Frase bajo el titular' },
      en: 'A church family that worships in English and Spanish. Come as you are.',
      es: 'Una familia de fe que adora en español y en inglés. Venga tal como es.',
    },
    newHere: {
      label: { en: '“I’m New Here” band', es: 'Franja para quien viene por primera vez' },
      en: 'Walking into a new church takes courage. Tell us you are coming, and someone will meet you at the door.',
      es: 'Llegar a una iglesia nueva requiere valor. Avísenos que viene y alguien le recibirá en la puerta.',
    },
    streaming: {
      label: { en: 'Live streaming section', es: 'Sección de transmisión en vivo' },
      en: 'We are bringing our worship services online, so that you can join us from wherever you are.',
      es: 'Vamos a llevar nuestros servicios a internet, para que nos acompañe desde donde esté.',
    },
    streamingBegun: {
      label: { en: 'Live streaming section, once you stream', es: 'Sección de transmisión, cuando ya transmite' },
      en: 'Our worship services are online, so that you can join us from wherever you are.',
      es: 'Nuestros servicios están en internet, para que nos acompañe desde donde esté.',
    },
    spiritualHome: {
      label: { en: '“Your Spiritual Home” introduction', es: 'Introducción de «Su hogar espiritual»' },
      en: 'Sunday is where it starts. Here is everything for the rest of the week.',
      es: 'Todo empieza el domingo. Aquí tiene lo necesario para el resto de la semana.',
    },
    welcome: {
      label: { en: '“Welcome Home” section', es: 'Sección de bienvenida' },
      en: 'Whether you grew up in church or have never set foot in one, you belong at {church}. We sing, we open the Bible, and we look after one another.',
      es: 'Ya sea que haya crecido en la iglesia o que nunca haya entrado en una, en {church} tiene su lugar. Cantamos, abrimos la Biblia y nos cuidamos unos a otros.',
    },
    biblicalTeaching: {
      label: { en: 'Why choose us: biblical teaching', es: 'Por qué elegirnos: enseñanza bíblica' },
      en: 'Plain teaching from the Scriptures that you can use on Monday.',
      es: 'Enseñanza clara de las Escrituras, que puede poner en práctica el lunes.',
    },
    communitySupport: {
      label: { en: 'Why choose us: community support', es: 'Por qué elegirnos: apoyo de la comunidad' },
      en: 'People who learn your name and show up when life is hard.',
      es: 'Personas que le conocen por su nombre y le acompañan en los días difíciles.',
    },
    spiritualGrowth: {
      label: { en: 'Why choose us: spiritual growth', es: 'Por qué elegirnos: crecimiento espiritual' },
      en: 'Classes and small groups for every age and every step of faith.',
      es: 'Clases y grupos pequeños para cada edad y cada etapa de la fe.',
    },
    lifePurpose: {
      label: { en: 'Why choose us: life purpose', es: 'Por qué elegirnos: propósito de vida' },
      en: 'A place to discover your gifts and put them to work for others.',
      es: 'Un lugar para descubrir sus dones y ponerlos al servicio de los demás.',
    },
  },
};
