export const ESTONIAN = {
  homeTitle: 'Kalda kvartal · Uued kodud Tallinnas mere ääres',
  designTitle: 'Vali siseviimistlus · Kalda kvartal',
  legalTitle: 'Ettevõtte andmed ja privaatsus · Kalda kvartal',
  imprint: 'Ettevõtte andmed',
  imprintText:
    'See ettevõte on välja mõeldud. Päris ettevõte nimetaks siin juhatuse, registrikoodi ja käibemaksukohustuslase numbri.',
  privacy: 'Privaatsuspoliitika',
  privacyText:
    'Demosse sisestatud andmed jäävad arvutisse, kus demo töötab. Päris ettevõte selgitaks siin, mida ta säilitab, miks ja kui kaua.',
  skip: 'Liigu korterite juurde',
  notice: 'Home Designeri demo. Arendaja, kodud ja hinnad on välja mõeldud.',
  shortNotice: 'Demo: kõik siin on välja mõeldud',
  sections: 'Lehe osad',
  language: 'Keel',
  quarter: 'Kvartal',
  finishes: 'Viimistlus',
  apartments: 'Korterid',
  allApartments: 'Kõik korterid',
  contact: 'Kontakt',

  heroTitle: 'Kodu mere ääres, just sinu nägu',
  heroLead:
    'Kolm vaikset maja mändide ja mere vahel. Vali ise iga põrand, plaat ja käepide ning vaata, kuidas ruum ja hind kohe muutuvad.',
  heroPicture: 'Päikeseline tammepõrandaga köök-elutuba',
  findHome: 'Leia oma korter',
  tryDesigner: 'Proovi kujundada',
  factHomes: 'kodu kolmes majas',
  factSizes: 'ühe- kuni kolmetoalised',
  factShore: 'rannapromenaadini',
  factReady: 'saab sisse kolida',

  storyTitle: 'Seal, kus lõpeb linn ja algab rand',
  storyPlace:
    'Kunagi ehitati sellel kaldal paate. Jätsime vanad männid alles, laenasime paadikuuridelt viilkatused ja seadsime majad nii, et õhtupäike jõuaks hoovi.',
  storyLife:
    'Autod jäävad maa alla. Nende kohal on aed, ühine saun ja rada veeni ning tramm viib vanalinna kaheteistkümne minutiga.',
  storyPicture: 'Kolm viilkatusega maja mererannas mändide vahel',

  packagesTitle: 'Kolm paketti, millest alustada',
  packagesLead:
    'Võta pakett sellisena, nagu see on, või muuda seda ruumide kaupa. Näed iga valiku hinda just oma korteris, koos paigalduse ja käibemaksuga.',
  standard: 'Standard',
  included: 'Sisaldub hinnas',
  standardText:
    'Naturaalne tamm, soevalged seinad ja mattvalge köök. Rahulik taust kõigele, mille kaasa tood.',
  nordic: 'Põhjamaine',
  nordicMood: 'Hele ja mahe',
  nordicText:
    'Valgendatud tamm, salveirohelised seinad, glasuuritud plaadid ja veidi messingit. Juunikuise ranna värvid.',
  urban: 'Linlik',
  urbanMood: 'Sügav ja soe',
  urbanText: 'Tume pähkel, öösinine köök ja valge marmor. Loodud pikkadeks hämarateks õhtuteks.',

  apartmentsTitle: 'Leia korter ja tee sellest oma kodu',
  apartmentsLead:
    'Juba ostnud või alles valid? Ava ükskõik milline korter ja proovi siseviimistlust. Kontot pole vaja.',
  studio: '1-toaline',
  twoRooms: '2-toaline',
  threeRooms: '3-toaline',
  building: 'Maja',
  rooms: 'Tube',
  status: 'Olek',
  all: 'Kõik',
  apartment: 'Korter',
  storey: 'Korrus',
  layout: 'Planeering',
  area: 'Pindala',
  showMore: 'Näita rohkem',
  tryAgain: 'Proovi uuesti',

  contactTitle: 'Tule ja katsu materjale oma käega',
  contactLead:
    'Ekraan näitab palju, kuid õlitatud tamme peab ise katsuma. Tule oma kujundusega müügisalongi ja paneme näidised sulle valmis.',
  showroom: 'Müügisalong',
  open: 'Avatud',
  hours: 'E–R 10–18',
  email: 'E-post',
  smallPrint:
    'Põhjakodu Arendus, Kalda kvartal ja kõik siin nimetatud tarnijad on välja mõeldud. Midagi ei ole müügiks.',
  playground: 'Veebiarendajale: katseta manustamist (inglise keeles)',
  typefaces: 'Kirjatüübid Newsreader ja Hanken Grotesk, litsents SIL Open Font License.',
};
