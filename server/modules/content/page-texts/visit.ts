import type { CataloguePage } from './page.ts';

export const VISIT_TEXTS: CataloguePage = {
  label: { en: 'Plan a Visit', es: 'Planee su visita' },
  path: '/plan-visit',
  texts: {
    introduction: {
      label: { en: 'Introduction', es: 'Introducción' },
      en: 'Your first time somewhere new is easier when someone is expecting you. We will be.',
      es: 'Llegar por primera vez es más fácil cuando alguien le espera. Aquí le estaremos esperando.',
    },
    arriving: {
      label: { en: 'When you arrive', es: 'Al llegar' },
      isFormatted: true,
      en: 'Come about ten minutes early. Someone will meet you at the door, show you around and help you find a seat.',
      es: 'Llegue unos diez minutos antes. Alguien le recibirá en la puerta, le mostrará el lugar y le ayudará a encontrar asiento.',
    },
    service: {
      label: { en: 'What the service is like', es: 'Cómo es el servicio' },
      isFormatted: true,
      en: 'We sing, we pray, and we hear a message from the Bible. Join in or just listen; nobody expects a guest to give.',
      es: 'Cantamos, oramos y escuchamos un mensaje de la Biblia. Participe o simplemente escuche; nadie espera que las visitas den ofrenda.',
    },
    children: {
      label: { en: 'Children', es: 'Los niños' },
      isFormatted: true,
      en: 'Children are welcome, wiggles and all. Tell us their ages and we will be ready for them.',
      es: 'Los niños son bienvenidos, aunque no se estén quietos. Díganos sus edades y estaremos listos para recibirlos.',
    },
    clothes: {
      label: { en: 'What to wear', es: 'Cómo vestir' },
      isFormatted: true,
      en: 'Whatever you are comfortable in. You will see Sunday best and work boots in the same row.',
      es: 'Venga como se sienta a gusto. En la misma fila verá ropa de domingo y botas de trabajo.',
    },
    form: {
      label: { en: 'Line above the form', es: 'Frase sobre el formulario' },
      en: 'It takes a minute, and you are just as welcome if you simply turn up.',
      es: 'Toma un minuto. Y si prefiere llegar sin avisar, le recibiremos con el mismo gusto.',
    },
  },
};
