import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { firstOf } from '../../domain/by-code';
import type { Cast } from './cast';
import { Moves, type Taste } from './moves';

/** What happens, so many days from today. The deadlines are in `schedule.ts`. */
type Step = [day: number, act: () => Promise<unknown>];

const TASTES: Taste[] = [
  ['nordic', 'sockets=EL-U*2', 'heating=HT-1', 'dishwasher=DW-60'],
  ['standard', 'floor=FL-002', 'sockets=EL-2*3'],
  ['urban', 'heating=HT-1', 'oven=OV-K', 'dishwasher=DW-45'],
  ['standard', 'floor=FL-004', 'taps=TP-K', 'heating=HT-1', 'sockets=EL-2*1'],
  ['standard'],
  ['standard', 'wall=0340', 'floor-tile=BT-40', 'fronts=KF-O', 'worktop=WT-2', 'switches=SW-K'],
  ['nordic', 'doors=DR-O', 'sockets=EL-2*2'],
];

function tasteOf(at: number): Taste {
  return firstOf(TASTES.slice(at % TASTES.length));
}

export function storyOf(cast: Cast): Step[] {
  const moves = new Moves(cast);
  const named = (building: string, isSold: boolean): string[] =>
    cast.catalogue.apartments
      .filter((one) => one.building === building && one.buyers.length > 0 === isSold)
      .map(apartmentLabel);
  return [
    ...halfway(moves, named('B', true), named('B', false)),
    ...justBegun(moves, named('A', true)),
    ...secondThoughts(moves),
    ...questions(moves),
    ...visitors(moves),
  ];
}

/** Its wiring is done, its surfaces were due last week, and its kitchens come next. */
function halfway(moves: Moves, sold: string[], unsold: string[]): Step[] {
  const buyers = sold.slice(0, -2).flatMap((name, at): Step[] => {
    const steps: Step[] = [
      [-146 + 2.5 * at, () => moves.design(name, tasteOf(at))],
      [-124 + 2 * at + (at % 4) * 3, () => moves.confirm(name, 'wiring')],
      [-62 + 2.8 * at, () => moves.confirm(name, 'surfaces')],
      [-14 + 0.7 * at, () => moves.confirm(name, 'kitchen')],
    ];
    const isLate = at >= sold.length - 4;
    const isEarly = at % 5 === 0;
    return steps.slice(0, isLate ? 2 : isEarly ? 4 : 3);
  });
  return [
    [-150, () => moves.invite(sold.slice(0, 14))],
    [-125, () => moves.invite(sold.slice(14))],
    ...buyers,
    [-67, () => moves.closeOut([...sold, ...unsold], 'wiring')],
    [-66, () => moves.sendPurchases('wiring', 'B')],
    [-21, () => moves.sendPurchases('surfaces', 'B')],
    [-4, () => moves.closeOut(unsold, 'surfaces')],
    ...[-64, -28].flatMap((day): Step[] => [
      [day, () => moves.invoice()],
      [day + 14, () => moves.notePayments()],
    ]),
    [-10, () => moves.resell('B-6')],
  ];
}

/** The first apartments stay untouched, for whoever tries the demo. */
function justBegun(moves: Moves, sold: string[]): Step[] {
  return [
    [-38, () => moves.invite(sold)],
    ...sold.slice(8, 20).flatMap((name, at): Step[] => {
      const steps: Step[] = [
        [-35 + 2.6 * at, () => moves.design(name, tasteOf(at + 2))],
        [-27 + 2.4 * at, () => moves.confirm(name, 'wiring')],
      ];
      return steps.slice(0, at % 2 === 0 ? 2 : 1);
    }),
  ];
}

function secondThoughts(moves: Moves): Step[] {
  const changes = [
    [
      -58,
      'B-4',
      { room: 'bedroom', group: 'sockets', material: 'EL-U', count: 2 },
      'Sockets by the bed, as asked on site',
    ],
    [-33, 'B-2', { room: 'bedroom', group: 'wall', material: '0231' }, 'A green bedroom after all'],
    [-17, 'B-7', { room: 'living', group: 'floor', material: 'FL-002' }, 'Chosen in the showroom'],
    [
      -3,
      'B-1',
      { room: 'bathroom', group: 'taps', material: 'TP-K' },
      'Black taps, as asked by phone',
    ],
    [-1, 'B-11', { room: 'living', group: 'wall', material: '0340' }, 'As discussed on Tuesday'],
  ] as const;
  return changes.map(([day, name, choice, reason]) => [
    day,
    () => moves.change(name, choice, { reason, isAccepted: day < -1 }),
  ]);
}

function questions(moves: Moves): Step[] {
  const wardrobe = { room: 'hall', group: 'wardrobe', material: 'WR-1' };
  const niche = { room: 'bathroom', stage: 'surfaces', name: 'Tiled niche in the shower' };
  return [
    [
      -52,
      () =>
        moves.ask('B-12', { room: 'bathroom', text: 'Could the shower have a niche for bottles?' }),
    ],
    [-49, () => moves.offer('B-12', { ...niche, price: '340', cost: '235' }, true)],
    [
      -19,
      () =>
        moves.ask('B-16', { room: 'living', text: 'Can we see the oak floor somewhere first?' }),
    ],
    [
      -18,
      () => moves.answer('B-16', 'Of course. The showroom has it laid, and is open on weekdays.'),
    ],
    [-8, () => moves.ask('B-4', { ...wardrobe, text: 'With a mirror on one door, please.' })],
    [-5, () => moves.offer('B-4', { ...wardrobe, price: '2150', cost: '1580' }, false)],
    [-2, () => moves.ask('B-17', { room: 'living', text: 'Is there room for a taller fridge?' })],
    [
      -1,
      () =>
        moves.ask('A-16', {
          room: 'bedroom',
          text: 'We would like a dimmer here. What would it cost?',
        }),
    ],
  ];
}

function visitors(moves: Moves): Step[] {
  const leads = ['A-13', 'C-3', 'B-18', 'C-8', 'A-23', 'C-28'].map((name, at): Step => {
    const visitor = { email: `visitor-${at + 1}@example.com`, wants_quote: at % 3 < 2 };
    return [-26 + 5 * at, () => moves.design(name, tasteOf(at), visitor)];
  });
  return [...leads, [-18, () => moves.handleLeads()]];
}
