import type { CataloguePage } from './page.ts';

export const JOIN_TEXTS: CataloguePage = {
  label: { en: 'Join the Church', es: 'Únase a la iglesia' },
  path: '/join-church',
  texts: {
    introduction: {
      label: { en: 'Introduction', es: 'Introducción' },
      en: 'There is a place for you at {church}. Membership is how we say that we belong to one another.',
      es: 'En {church} hay un lugar para usted. Ser miembro es nuestra manera de decir que somos familia.',
    },
    talk: {
      label: { en: 'Step 1: a conversation', es: 'Paso 1: una conversación' },
      isFormatted: true,
      en: 'Someone from the church will call or write, to hear your story and answer your questions.',
      es: 'Alguien de la iglesia le llamará o le escribirá para escuchar su historia y responder sus preguntas.',
    },
    learn: {
      label: { en: 'Step 2: the class', es: 'Paso 2: la clase' },
      isFormatted: true,
      en: 'Learn what we believe and how we serve our city, and find where your own gifts fit.',
      es: 'Conozca lo que creemos y cómo servimos a nuestra ciudad, y descubra dónde puede poner sus dones.',
    },
    belong: {
      label: { en: 'Step 3: membership', es: 'Paso 3: la membresía' },
      isFormatted: true,
      en: 'When you are ready, the congregation receives you as one of its own.',
      es: 'Cuando usted lo decida, la congregación le recibirá como parte de la familia.',
    },
    form: {
      label: { en: 'Line above the form', es: 'Frase sobre el formulario' },
      en: 'Sending this commits you to nothing but a conversation.',
      es: 'Enviar esta solicitud solo le compromete a una plática.',
    },
    afterwards: {
      label: { en: 'After the form is sent', es: 'Después de enviar el formulario' },
      en: 'Someone from {church} will be in touch about the next step.',
      es: 'Alguien de {church} se comunicará con usted para hablar del siguiente paso.',
    },
  },
};
