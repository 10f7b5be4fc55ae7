import { wordings } from '../../messages/wording';

export const CHECK_CAUSES = wordings('problem', {
  'did-you-mean': 'Did you mean {name}?',
  nearest: 'The nearest is {name}.',
  'part-list': 'Put "|" between the items of a list.',
  'unknown-code': 'There is no {column} {code} on the {sheet} sheet.',
  'unknown-room': 'Layout {layout} has no room {room} on the rooms sheet.',
  'unknown-option': 'Group {group} has no option {material} on the options sheet.',
  'unknown-slot': 'Room {room} of layout {layout} has no group {group} on the quantities sheet.',
  duplicate: 'Duplicate: row {row} already has {key}.',
  'bare-symbol': 'A symbol needs an icon or a color.',
  'no-options': 'Group {group} has no options. Give it a row on the options sheet.',
  'bare-layout': 'Layout {layout} has no {sheet}. Give it rows on the {sheet} sheet.',
  'second-default': 'Only one package can be the default, and row {row} already is.',
  'no-default': 'No package is the default. Write yes for one of them.',
  'no-base-image':
    "The room's layers have no picture to lie on. Give it an image on the rooms sheet, row {row}.",
  'total-too-large':
    'This quantity times the prices in group {group} makes a total too large to count in cents.',
  'all-digits': '{code} is all digits, and would be taken for a numeric id. Add a letter.',
  'reserved-code': '{code} is reserved in web addresses. Choose another code.',
  'self-rule': 'Group {names} may not restrict itself, which is a circle ({rows}).',
  'rule-circle':
    'The rules in {rows} form a circle between the groups {names}. Let them restrict one way only.',
  'shared-target':
    'Group {group} has rules from {sources} ({rows}). It offers the union of what they allow, which may be more than you mean.',
  and: '{first} and {rest}',
  row: 'row {numbers}',
  rows: 'rows {numbers}',
  'nothing-to-choose': 'Room {room} has no visible group, so buyers have nothing to choose in it.',
  'shared-surface':
    'Groups {rival} and {group} share the surface {surface} in this room, and its picture can show only one.',
  'unknown-surface':
    "None of the rooms' scenes has the surface {surface}, so the group is not drawn.",
  'other-company': "{code} is not your company's id. Write {own}.",
  'origin-taken': 'The host of {origin} belongs to another company.',
  'origin-ours': "{origin} is this server's own address. List only your own sites.",
  'mixed-units':
    '{material} is priced per {unit}, but {other} in the same group {group} per {otherUnit}. A room has one quantity for the whole group, so give both prices for the same unit.',
});
