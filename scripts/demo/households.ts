import type { PersonStatus } from '#modules/people';
import type { Language } from '#platform/text/locale.ts';

/** A first name, with a last name after a bar if it is not the household's; a birthday; then any tags. */
type SampleMember = [name: string, birthDate: string | null, ...tags: string[]];

type SampleHousehold = [
  lastName: string,
  language: Language,
  status: PersonStatus,
  street: string,
  ...members: SampleMember[],
];

/** All invented. */
// prettier-ignore
export const SAMPLE_HOUSEHOLDS: SampleHousehold[] = [
  ['Muñoz', 'es', 'member', '418 Almond Way', ['Rosa', '1948-03-01', 'Coro', 'Oración'], ['Luis', '1946-11-19', 'Ushers']],
  ['Peña', 'es', 'member', '2207 Olive Grove Ln', ['José', '1981-07-04', 'Ushers'], ['María Elena|Ríos', '1983-02-14', 'Cocina'], ['Mateo', '2016-05-09'], ['Sofía', '2019-10-30']],
  ['Whitaker', 'en', 'member', '76 Sierra Vista Dr', ['Daniel', '1969-01-22', 'Sound team'], ['Grace', '1971-08-03', 'Coro'], ['Naomi', '2013-04-17', 'Youth']],
  ['García López', 'es', 'member', '1530 Vineyard St', ['Guadalupe', '--12-12', 'Cocina', 'Oración']],
  ['Okafor', 'en', 'member', '905 Citrus Ave', ['Samuel', '1978-06-28', 'Teachers'], ['Adaeze', '1980-09-15', 'Teachers'], ['Ike', '2014-01-08', 'Youth']],
  ['Ibáñez', 'es', 'regular', '311 Walnut Ct, Apt 4', ['Íñigo', '1994-04-02', 'Sound team'], ['Ximena|Cordero', '1996-12-21']],
  ['O’Brien', 'en', 'member', '58 Heron Pl', ['Margaret', '--05-06', 'Oración']],
  ['Vang', 'en', 'regular', '4412 Orchard Rd', ['Tou', '1987-03-25'], ['Mai', '1989-07-11', 'Teachers'], ['Lily', '2020-02-29']],
  ['De la Cruz', 'es', 'member', '1189 Canal St', ['Ramón', '1962-08-31', 'Ushers'], ['Teresa', '1964-10-15', 'Coro', 'Cocina']],
  ['Henderson', 'en', 'inactive', '630 Poplar Ave', ['Walter', '1955-02-02'], ['Joyce', '1957-06-18']],
  ['Núñez', 'es', 'visitor', '2741 Raisin Ave, Apt 12', ['Yesenia', '1998-09-09'], ['Emiliano', '2022-03-13']],
  ['Castillo', 'en', 'member', '87 Foothill Blvd', ['Mario', '1975-11-05', 'Ushers'], ['María', '1977-01-27', 'Coro'], ['Andrés', '2012-08-20', 'Youth']],
  ['Nguyen', 'en', 'regular', '1962 Magnolia St', ['Linh', '1991-05-23', 'Coro']],
  ['Hernández', 'es', 'member', '3308 Cotton Ln', ['Jesús', '1970-12-24'], ['Araceli|Mejía', '1973-04-08', 'Teachers'], ['Daniela', '2004-07-16', 'Coro'], ['Daniel', '2013-11-02', 'Youth']],
  ['Baker', 'en', 'visitor', '214 Quail Run', ['Tyler', null], ['Morgan', null]],
  ['Sandoval', 'es', 'member', '799 Fig Garden Rd', ['Esperanza', '1939-10-07', 'Oración']],
  ['Avakian', 'en', 'member', '1475 Apricot Dr', ['Aram', '1966-03-19', 'Cocina'], ['Ani', '1968-12-01']],
  ['Zúñiga', 'es', 'regular', '562 Pecan St', ['Óscar', '1985-06-06'], ['Beatriz', '1986-01-30', 'Cocina'], ['Camila', '2017-09-24']],
  ['Johnson', 'en', 'member', '3021 Cedar Hollow', ['Marcus', '1983-10-12', 'Sound team'], ['Renée', '1984-04-29', 'Teachers'], ['Elijah', '2018-06-03']],
  ['Villaseñor', 'es', 'visitor', '148 Depot St', ['Joaquín', '--08-17']],
  ['Tanaka', 'en', 'member', '920 Persimmon Way', ['Ruth', '1944-07-21', 'Oración']],
  ['Ramírez', 'es', 'member', '2666 Laurel Ave', ['Efraín', '1959-05-14', 'Ushers'], ['Noemí', '1961-02-26', 'Coro']],
  ['Silva', 'en', 'regular', '405 Dairy Rd', ['Anthony', '1992-11-28'], ['Marisol|Quintero', '1993-03-07', 'Teachers']],
  ['Ortega', 'es', 'inactive', '1814 Willow Bend', ['Fermín', '1972-09-01']],
  ['Patterson', 'en', 'regular', '67 Larkspur Ct', ['Denise', '--01-15', 'Cocina'], ['Caleb', '2011-12-10', 'Youth']],
  ['Aguilar', 'es', 'member', '3550 Harvest Rd', ['Moisés', '1988-08-08', 'Sound team'], ['Abigaíl', '1990-10-19', 'Coro'], ['Isaías', '2021-01-06']],
  ['Lindqvist', 'en', 'visitor', '1203 Juniper St', ['Erik', null]],
  ['Bautista', 'es', 'regular', '836 Sycamore Ave, Apt 2', ['Florencia', '1979-06-20'], ['Itzel', '2015-02-11']],
  ['Reyes', 'en', 'member', '2490 Meadowlark Ln', ['Gabriel', '1997-04-24', 'Youth'], ['Hannah|Cole', '1998-07-31', 'Youth']],
  ['Montoya', 'es', 'member', '129 Acacia St', ['Concepción', '1951-12-08', 'Oración', 'Cocina']],
];
