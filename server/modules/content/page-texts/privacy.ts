import type { CataloguePage } from './page.ts';

const ENGLISH = `## What we collect

We keep what you choose to give us: your name, your contact details and household, what you write in our forms, and what you sign up for. If you have an account, we also keep your language and the devices on which you are signed in.

## How we use it

{church} uses your information to answer you, to care for you, and to send the church news that you asked for. Staff and volunteers see only what their role needs. We do not sell or rent it.

## Text messages

If you text HOME to us or tick the box for texts, you will get occasional news and reminders from {church}. Message frequency varies, and message and data rates may apply. Reply **STOP** at any time to end them, or **HELP** for help. Agreeing to texts is never a condition of taking part in church life.

**We do not share your mobile number, or your consent to texts, with third parties or affiliates for marketing or promotional purposes.**

## Who else handles it

The companies that host this site and deliver our emails and texts handle your information only to do that work for us. We disclose it to others only when the law requires it.

## Cookies and other sites

This site uses cookies and browser storage only to keep you signed in, to recognize a device that you have signed in on, to remember choices such as your language, and to work offline. It has no advertising and does not track you across other sites. Maps and music players come from other companies, and load only when you tap them.

## Children

We keep information about a child only when a parent or guardian gives it to us.

## Your choices

You can ask to see, correct or erase what we hold about you, and every newsletter has a link to unsubscribe. We may keep records that the law requires of us. Any change to this policy will appear on this page.`;

const SPANISH = `## Qué información recopilamos

Guardamos lo que usted decide darnos: su nombre, sus datos de contacto y de su hogar, lo que escribe en nuestros formularios y las actividades en las que se inscribe. Si tiene una cuenta, también guardamos su idioma y los dispositivos en los que inició sesión.

## Cómo la usamos

{church} usa su información para responderle, acompañarle y enviarle las noticias de la iglesia que usted pidió. El personal y los voluntarios solo ven lo que su función requiere. No la vendemos ni la alquilamos.

## Mensajes de texto

Si nos envía la palabra HOME o marca la casilla de mensajes de texto, recibirá noticias y recordatorios ocasionales de {church}. La frecuencia varía y pueden aplicarse tarifas de mensajes y datos. Responda **STOP** o **ALTO** en cualquier momento para dejar de recibirlos, o **HELP** o **AYUDA** si necesita ayuda. Aceptar los mensajes nunca es requisito para participar en la vida de la iglesia.

**No compartimos su número de celular ni su consentimiento para recibir mensajes con terceros ni con afiliados para fines publicitarios o promocionales.**

## Quién más la maneja

Las empresas que alojan este sitio y entregan nuestros correos y mensajes manejan su información únicamente para prestarnos ese servicio. Solo la revelamos a otros cuando la ley lo exige.

## Cookies y otros sitios

Este sitio usa cookies y el almacenamiento del navegador solo para mantener su sesión, reconocer un dispositivo en el que ya entró, recordar preferencias como su idioma y funcionar sin conexión. No tiene publicidad ni le rastrea en otros sitios. Los mapas y los reproductores de música son de otras empresas y solo se cargan cuando usted los toca.

## Menores

Solo guardamos información de un menor cuando nos la da su padre, madre o tutor.

## Sus opciones

Puede pedirnos ver, corregir o borrar lo que tenemos sobre usted, y cada boletín incluye un enlace para darse de baja. Es posible que conservemos los registros que la ley nos exige. Cualquier cambio a esta política aparecerá en esta página.`;

export const PRIVACY_TEXTS: CataloguePage = {
  label: { en: 'Privacy', es: 'Privacidad' },
  path: '/privacy',
  texts: {
    introduction: {
      label: { en: 'Introduction', es: 'Introducción' },
      en: 'What we keep about you, why we keep it, and the choices that you have.',
      es: 'Qué guardamos sobre usted, para qué lo usamos y qué opciones tiene.',
    },
    policy: {
      label: { en: 'Privacy policy', es: 'Política de privacidad' },
      isFormatted: true,
      en: ENGLISH,
      es: SPANISH,
    },
  },
};
