import type { Bilingual } from '#platform/text/locale.ts';

export interface FixedPage {
  path: string;
  title: Bilingual;
  summary: Bilingual;
  /** What people may call it, in either language. */
  keywords: string;
}

type Row = [path: string, titleEn: string, titleEs: string, summaryEn: string, summaryEs: string, keywords: string];

const ROWS: Row[] = [
  [
    '/',
    'Home',
    'Inicio',
    'Who we are, when we meet and where to find us.',
    'Quiénes somos, cuándo nos reunimos y dónde encontrarnos.',
    '',
  ],
  [
    '/about',
    'About',
    'Quiénes somos',
    'Our story, our beliefs and our leaders.',
    'Nuestra historia, nuestras creencias y nuestros líderes.',
    'staff pastors pastores mission misión vision',
  ],
  [
    '/plan-visit',
    'Plan a Visit',
    'Planee su visita',
    'Service times, directions and what to expect.',
    'Horarios, cómo llegar y qué esperar.',
    'hours hora address dirección map mapa location ubicación contact contacto phone teléfono culto servicio new nuevo',
  ],
  [
    '/join-church',
    'Join the Church',
    'Únase a la iglesia',
    'How to become a member.',
    'Cómo hacerse miembro.',
    'membership membresía baptism bautismo',
  ],
  [
    '/meet-a-pastor',
    'Meet a Pastor',
    'Hable con un pastor',
    'Ask for a private conversation.',
    'Pida una conversación en privado.',
    'appointment cita counseling consejería wedding boda funeral',
  ],
  [
    '/watch',
    'Watch Live',
    'Ver en vivo',
    'Worship with us online.',
    'Adore con nosotros en línea.',
    'stream livestream transmisión video chat',
  ],
  [
    '/sermons',
    'Sermons',
    'Sermones',
    'Watch or listen to past sermons.',
    'Vea o escuche sermones anteriores.',
    'podcast audio messages mensajes preaching prédicas predicación',
  ],
  [
    '/study',
    'Bible Tools',
    'Herramientas bíblicas',
    "The Bible in both languages, and this week's study guide.",
    'La Biblia en los dos idiomas y la guía de estudio de la semana.',
    'devotional devocional reading plan lectura verse versículo',
  ],
  [
    '/past-bible-studies',
    'Past Bible Studies',
    'Estudios bíblicos anteriores',
    'The guides of earlier weeks.',
    'Las guías de semanas anteriores.',
    'archive archivo',
  ],
  [
    '/events',
    'Events',
    'Eventos',
    'What is coming up, and how to sign up.',
    'Lo que viene y cómo inscribirse.',
    'calendar calendario rsvp activities actividades',
  ],
  [
    '/community',
    'Community',
    'Comunidad',
    'Groups, photos and ways to serve.',
    'Grupos, fotos y maneras de servir.',
    'gallery galería volunteer voluntario directory directorio announcements anuncios',
  ],
  [
    '/prayer',
    'Prayer',
    'Oración',
    'Ask for prayer, or pray for others.',
    'Pida oración u ore por los demás.',
    'request petición wall muro orar',
  ],
  [
    '/give',
    'Give',
    'Ofrendar',
    'Give once or every month.',
    'Ofrende una vez o cada mes.',
    'giving donate donation donar donación tithe diezmo offering ofrenda dar',
  ],
  [
    '/store',
    'Store',
    'Tienda',
    "The church's store.",
    'La tienda de la iglesia.',
    'shop buy comprar shirts camisetas books libros',
  ],
  [
    '/kingdom-builders-class',
    'Kingdom Builders Class',
    'Clase Edificadores del Reino',
    'About the class, and how to sign up.',
    'En qué consiste la clase y cómo inscribirse.',
    'course curso',
  ],
  [
    '/privacy',
    'Privacy',
    'Privacidad',
    'What we keep about you, and why.',
    'Qué datos suyos guardamos y por qué.',
    'policy política',
  ],
];

/** The site's fixed pages, as the search offers them. */
export const FIXED_PAGES: FixedPage[] = ROWS.map(([path, titleEn, titleEs, summaryEn, summaryEs, keywords]) => ({
  path,
  title: { en: titleEn, es: titleEs },
  summary: { en: summaryEn, es: summaryEs },
  keywords,
}));
