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
  'no-look':
    'These have neither a swatch nor a colour, so the room pictures do not show them: {names}.',
  'shared-surface':
    'Groups {rival} and {group} share the surface {surface} in this room, and its picture can show only one.',
  'unknown-surface':
    "None of the rooms' scenes has the surface {surface}, so the group is not drawn.",
  'pattern-without-size': 'A pattern needs the length of one piece, such as 0.6 or 600 mm.',
  'pieces-without-pattern':
    'A piece or its grout is described, but not how it is laid. Write straight, staggered or herringbone.',
  'other-company': "{code} is not your company's id. Write {own}.",
  'origin-taken': 'The host of {origin} belongs to another company.',
  'origin-ours': "{origin} is this server's own address. List only your own sites.",
  'mixed-units':
    '{material} is priced per {unit}, but {other} in the same group {group} per {otherUnit}. A room has one quantity for the whole group, so give both prices for the same unit.',
  'unknown-apartment': 'Building {building} has no apartment {apartment} on the apartments sheet.',
  'hidden-marks': 'Buyers never see a hidden group, so they cannot mark it on the plan.',
  'hidden-count': 'Buyers never see a hidden group, so its count is never above 1.',
  'marks-without-plan':
    'Buyers have nothing to put their pins on in {names}. Give each of these layouts an electrical_plan or a plan.',
  'needs-included':
    'This works only with an included package. Set included_package on the project sheet, or empty the cell.',
  'low-allowance':
    'The allowance of {allowance} is below the unit_price of the included {material}, which is {price}. Raise it, or write 0 to charge for the material in full.',
  'idle-allowance':
    'The included package {package} starts without this group, so the allowance takes nothing off. List the package at one of its options.',
  'fitting-included':
    'The install_price and additional_price of {material} still count as included. To charge for all of it, put them into its unit_price.',
  'priced-on-request':
    'The material is on request, but has a price. Empty this cell or on_request.',
  'starts-on-request':
    '{material} is on request, so no package may start with it, but these do: {names}. List them at an option that has a price, or let the group start as none.',
  'hidden-on-request':
    '{material} is on request, but buyers never see a hidden group, so they could not choose another option. Give it a price.',
  'rule-on-request':
    '{material} is on request, and as the first option that this rule offers it would be chosen unasked. Offer one with a price that is above it on the options sheet.',
  'successor-circle':
    'The replacements go in a circle: {names}. The last one must not be replaced itself.',
  'successor-not-offered':
    'The successor {material} must be an option in group {group} too. Give it a row on the options sheet.',
  'rule-backwards':
    'Group {source} of stage {later} may not restrict {target} of the earlier stage {earlier}, which is built by then.',
  'unsaid-stage':
    'A group without a stage is in the last one, and a hidden one goes with the latest group that restricts it.',
  'deadline-order':
    'This is before the deadline of {stage}, which is built earlier. The rows must be in building order.',
  'two-deadlines':
    'Row {row} of the apartments sheet gives this apartment another deadline for the last stage. Keep one of them.',
  'other-layout': 'Apartment {apartment} does not come in layout {layout}. It has {names}.',
  'not-in-room-book':
    'The room book lists other apartments of building {building}, but not {apartment}. It is priced by the usual quantities.',
  'unknown-measure': 'The roombook sheet has no column {measure}.',
  'no-room-book':
    'No room book has rows for {names}, so every apartment is priced by the usual quantities.',
  'unused-measure': 'No group has this column as its measure, so it is ignored.',
  'reserved-measure': '{text} cannot be the name of a measure. Choose another, such as floor_area.',
  'measure-units':
    'This group is priced per {unit}, but group {other} uses the same measure for prices per {otherUnit}. Check that it is the right one.',
});
