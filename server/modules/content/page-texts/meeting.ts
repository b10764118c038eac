import type { CataloguePage } from './page.ts';

export const MEETING_TEXTS: CataloguePage = {
  label: { en: 'Meet a Pastor', es: 'Hable con un pastor' },
  path: '/meet-a-pastor',
  texts: {
    introduction: {
      label: { en: 'Introduction', es: 'Introducción' },
      en: 'Whatever you are carrying, you need not carry it alone. You do not have to be a member to ask.',
      es: 'Sea cual sea su carga, no tiene que llevarla a solas. No hace falta ser miembro para pedir una cita.',
    },
    reasons: {
      label: { en: 'What people come about', es: 'Motivos para venir' },
      isFormatted: true,
      en: 'Prayer, grief, a marriage, a baptism, a hard decision, or a question about God that will not go away.',
      es: 'Una oración, un duelo, el matrimonio, un bautismo, una decisión difícil o esa pregunta sobre Dios que no le deja en paz.',
    },
    privacy: {
      label: { en: 'Who reads the request', es: 'Quién lee la solicitud' },
      isFormatted: true,
      en: 'Your request goes to the pastors, not to the church office or its volunteers.',
      es: 'Su solicitud llega a los pastores, no a la oficina ni a los voluntarios.',
    },
    urgent: {
      label: { en: 'In an emergency', es: 'En una emergencia' },
      isFormatted: true,
      en: 'This form is not read around the clock. In an emergency, call **911**. If you are in crisis or thinking of suicide, call or text **988** at any hour.',
      es: 'Este formulario no se revisa a toda hora. En una emergencia, llame al **911**. Si está en crisis o piensa en el suicidio, llame al **988** a cualquier hora y oprima 2 para español.',
    },
    form: {
      label: { en: 'Line above the form', es: 'Frase sobre el formulario' },
      en: 'Tell us how to reach you, and a pastor will offer a time.',
      es: 'Díganos cómo localizarle y un pastor le propondrá una hora.',
    },
    afterwards: {
      label: { en: 'After the form is sent', es: 'Después de enviar el formulario' },
      en: 'A pastor will be in touch to arrange a time.',
      es: 'Un pastor se comunicará con usted para acordar una hora.',
    },
  },
};
