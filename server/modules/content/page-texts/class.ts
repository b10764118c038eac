import type { CataloguePage } from './page.ts';

export const CLASS_TEXTS: CataloguePage = {
  label: { en: 'Kingdom Builders Class', es: 'Clase Edificadores del Reino' },
  path: '/kingdom-builders-class',
  texts: {
    introduction: {
      label: { en: 'Introduction', es: 'Introducción' },
      en: 'A few weeks around one table, to learn what we believe and find your place at {church}.',
      es: 'Unas semanas alrededor de una mesa, para conocer lo que creemos y encontrar su lugar en {church}.',
    },
    about: {
      label: { en: 'What the class is', es: 'Qué es la clase' },
      isFormatted: true,
      en: 'Kingdom Builders is for anyone who is new to the church, new to the faith, or ready to begin again. We read a little, talk a lot, and leave room for every question.\n\nIt is free, and it is the usual step toward membership. Coming commits you to nothing.',
      es: 'Edificadores del Reino es para quien acaba de llegar a la iglesia, empieza en la fe o quiere comenzar de nuevo. Leemos un poco, platicamos mucho y hay lugar para todas las preguntas.\n\nEs gratis, y es el paso habitual hacia la membresía. Asistir no le compromete a nada.',
    },
    topics: {
      label: { en: 'What it covers', es: 'Temas de la clase' },
      isFormatted: true,
      en: '1. Who Jesus is, and why it matters\n2. Reading the Bible for yourself\n3. Learning to pray\n4. Baptism and the Lord’s Supper\n5. Life together in the church\n6. Your gifts, and where they are needed',
      es: '1. Quién es Jesús y por qué importa\n2. Cómo leer la Biblia por su cuenta\n3. Aprender a orar\n4. El bautismo y la Cena del Señor\n5. La vida en comunidad\n6. Sus dones y dónde hacen falta',
    },
    noTerm: {
      label: { en: 'When no term is planned', es: 'Cuando no hay curso programado' },
      en: 'The next term is being planned. Tell us that you are interested, and we will be in touch.',
      es: 'Estamos planeando el próximo curso. Díganos que le interesa y nos comunicaremos con usted.',
    },
  },
};
