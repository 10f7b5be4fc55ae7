import type { ESTONIAN } from './et';

export const GERMAN: typeof ESTONIAN = {
  homeTitle: 'Kalda kvartal · Neubauwohnungen am Meer in Tallinn',
  designTitle: 'Ausstattung wählen · Kalda kvartal',
  legalTitle: 'Impressum und Datenschutz · Kalda kvartal',
  imprint: 'Impressum',
  imprintText:
    'Dieses Unternehmen ist frei erfunden. Ein echtes würde hier Geschäftsführung, Register und Umsatzsteuer-ID nennen.',
  privacy: 'Datenschutzerklärung',
  privacyText:
    'Was Sie in dieser Demo eingeben, bleibt auf dem Rechner, auf dem sie läuft. Ein echtes Unternehmen würde hier erklären, was es speichert, wozu und wie lange.',
  skip: 'Zu den Wohnungen springen',
  notice: 'Eine Demo von Home Designer. Bauträger, Wohnungen und Preise sind frei erfunden.',
  shortNotice: 'Demo: Alles hier ist frei erfunden',
  sections: 'Abschnitte',
  language: 'Sprache',
  quarter: 'Quartier',
  finishes: 'Ausstattung',
  apartments: 'Wohnungen',
  allApartments: 'Alle Wohnungen',
  contact: 'Kontakt',

  heroTitle: 'Wohnen am Meer, ganz in Ihrem Stil',
  heroLead:
    'Drei ruhige Häuser zwischen Kiefern und Küste. Wählen Sie Böden, Fliesen und Griffe selbst und sehen Sie sofort, wie sich Raum und Preis verändern.',
  heroPicture: 'Eine sonnige Wohnküche mit Eichenboden',
  findHome: 'Wohnung finden',
  tryDesigner: 'Konfigurator testen',
  factHomes: 'Wohnungen in drei Häusern',
  factSizes: 'mit ein bis drei Zimmern',
  factShore: 'bis zur Uferpromenade',
  factReady: 'bezugsfertig',

  storyTitle: 'Wo die Stadt endet und die Küste beginnt',
  storyPlace:
    'An diesem Ufer wurden einst Boote gebaut. Wir haben die alten Kiefern erhalten, die Giebel der Bootshäuser aufgegriffen und die Häuser so ausgerichtet, dass die Abendsonne in den Hof fällt.',
  storyLife:
    'Autos bleiben in der Tiefgarage. Darüber liegen ein Garten, eine gemeinsame Sauna und der Weg zum Wasser. Die Straßenbahn bringt Sie in zwölf Minuten in die Altstadt.',
  storyPicture: 'Drei Giebelhäuser zwischen Kiefern am Ufer',

  packagesTitle: 'Drei Pakete als Ausgangspunkt',
  packagesLead:
    'Übernehmen Sie ein Paket, wie es ist, oder ändern Sie es Raum für Raum. Sie sehen, was jede Wahl in Ihrer Wohnung kostet, inklusive Montage und Mehrwertsteuer.',
  standard: 'Standard',
  included: 'Im Kaufpreis enthalten',
  standardText:
    'Natürliche Eiche, warmweiße Wände und eine mattweiße Küche. Ein ruhiger Rahmen für alles, was Sie mitbringen.',
  nordic: 'Nordisch',
  nordicMood: 'Hell und sanft',
  nordicText:
    'Weiß geölte Eiche, salbeigrüne Wände, glasierte Fliesen und etwas Messing. Die Farben der Küste im Juni.',
  urban: 'Urban',
  urbanMood: 'Dunkel und warm',
  urbanText:
    'Dunkler Nussbaum, eine nachtblaue Küche und weißer Marmor. Wie gemacht für lange Abende.',

  apartmentsTitle: 'Erst finden, dann gestalten',
  apartmentsLead:
    'Schon gekauft oder noch auf der Suche? Öffnen Sie eine beliebige Wohnung und probieren Sie die Ausstattung aus, ganz ohne Konto.',
  studio: '1 Zimmer',
  twoRooms: '2 Zimmer',
  threeRooms: '3 Zimmer',
  building: 'Haus',
  rooms: 'Zimmer',
  status: 'Status',
  all: 'Alle',
  apartment: 'Wohnung',
  storey: 'Etage',
  layout: 'Grundriss',
  area: 'Fläche',
  showMore: 'Mehr anzeigen',
  tryAgain: 'Erneut versuchen',

  contactTitle: 'Materialien zum Anfassen',
  contactLead:
    'Ein Bildschirm zeigt vieles, aber nicht, wie sich geölte Eiche anfühlt. Bringen Sie Ihren Entwurf mit in den Showroom, wir legen die Muster für Sie bereit.',
  showroom: 'Showroom',
  open: 'Geöffnet',
  hours: 'Mo–Fr 10–18 Uhr',
  email: 'E-Mail',
  smallPrint:
    'Põhjakodu Arendus, Kalda kvartal und alle genannten Lieferanten sind frei erfunden. Nichts davon steht zum Verkauf.',
  playground: 'Für Webentwickler: Einbettung ausprobieren (auf Englisch)',
  typefaces:
    'Gesetzt in Newsreader und Hanken Grotesk, lizenziert unter der SIL Open Font License.',
};
