import type { CataloguePage } from './page.ts';

export const ABOUT_TEXTS: CataloguePage = {
  label: { en: 'About', es: 'Quiénes somos' },
  path: '/about',
  texts: {
    introduction: {
      label: { en: 'Introduction', es: 'Introducción' },
      en: 'One congregation, two languages, and a door that is open to the whole neighborhood.',
      es: 'Una congregación, dos idiomas y una puerta abierta a todo el vecindario.',
    },
    story: {
      label: { en: 'Our story', es: 'Nuestra historia' },
      isFormatted: true,
      en: '{church} is a church of neighbors: grandparents and children, lifelong believers and people with more questions than answers.\n\nWe gather each week to **hear** the Word of God, to **understand** it together, and to **live** it at home, at work and in our city.',
      es: '{church} es una iglesia de vecinos: abuelos y niños, creyentes de toda la vida y personas con más preguntas que respuestas.\n\nCada semana nos reunimos para **escuchar** la Palabra de Dios, **comprenderla** juntos y **vivirla** en casa, en el trabajo y en nuestra ciudad.',
    },
    vision: {
      label: { en: 'Vision', es: 'Visión' },
      isFormatted: true,
      en: 'A city where every family knows the love of God and has a place to belong.',
      es: 'Una ciudad donde cada familia conozca el amor de Dios y tenga un lugar al cual pertenecer.',
    },
    mission: {
      label: { en: 'Mission', es: 'Misión' },
      isFormatted: true,
      en: 'To teach the Bible clearly, to care for one another, and to serve our neighbors in the name of Jesus.',
      es: 'Enseñar la Biblia con claridad, cuidarnos unos a otros y servir al prójimo en el nombre de Jesús.',
    },
    values: {
      label: { en: 'Values', es: 'Valores' },
      isFormatted: true,
      en: 'Faith that acts. Love that welcomes. Prayer before plans. Generosity with what we have.',
      es: 'Una fe que actúa. Un amor que recibe. Orar antes de planear. Compartir lo que tenemos.',
    },
  },
};
