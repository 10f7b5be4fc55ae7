import { wordings } from '../../messages/wording';

/** For other people's spreadsheets, whose authors never saw our columns. */
export const TABLE_CAUSES = wordings('problem', {
  'not-a-table': '{name} is neither an .xlsx nor a CSV file. Save it as one of these.',
  'no-such-sheet': 'The file has no sheet {name}. It has: {names}.',
  'no-such-header': 'No column is headed {name}.',
  'no-table': 'No sheet has rows to read.',
  'no-key-column': 'No column is known to hold the {what}. Say which does.',
  'what-material': "materials' codes or names",
  'what-apartment': "apartments' numbers",
  'what-room': "rooms' names",
  'what-measure': 'floor area, wall area or perimeter',
  'nothing-to-take': 'No column is known to hold anything for these rows. Say what each is.',
  'rival-columns': 'Each of {names} could be the {column}. Say which is.',
  'unsure-column': '{name} may or may not be the {column}. Say what it is.',
  'vat-unsaid': 'The file does not say whether its prices include VAT. Say which.',
  'vat-unclear': 'It is not clear from {text} whether the prices include VAT. Say which.',
  'other-unit':
    'The price is per {unit}, but {material} is offered per {own}. Give its price per {own}.',
  'per-many': 'The price is for {text} units. Give it for one.',
  'lost-zeros':
    '{text} may be {code}, which has lost its zeros in a spreadsheet. Format the column as text and type the code again.',
  'several-meant': '{text} could be any of {names}. Add a column of codes.',
  namesake: '{code} is added as a new material, though {other} has the same name.',
  'new-needs': '{key} is new, so it needs a value for {column}.',
  'said-twice': '{key} is also in row {row} of {sheet}, with another {column}. Keep one of them.',
  'unknown-reference': 'The project has no {column} {text}.',
  'no-building': 'Nothing says which building {apartment} is in. Name the building.',
  'two-buildings': 'This could be in building {one} or {other}. Make the file name one.',
  'new-building': 'Building {name} is new to the project.',
  'no-such-room': 'Apartment {apartment} has no room {room}.',
  'no-homes': 'The rows under {text} are passed over, as they are no homes for sale.',
  'merged-measure': '{text} is merged across rooms and would count for each. Give each its own.',
  'no-heading': 'The row has no category or heading, so it is put into no group.',
  'figures-only': 'The row has figures but no name, and is passed over as a subtotal.',
  'unasked-measure': 'No group is priced by {measure}, so this column is left out.',
});

/** Our columns, for a reader who knows them by no other name. */
export const COLUMN_CAUSES = wordings('column', {
  'column-material': 'code',
  'column-name': 'name',
  'column-unit': 'unit',
  'column-unit_price': 'price',
  'column-install_price': 'fitting price',
  'column-additional_price': 'surcharge',
  'column-cost_price': 'cost price',
  'column-building': 'building',
  'column-apartment': 'apartment',
  'column-floor': 'floor',
  'column-layout': 'layout',
  'column-status': 'status',
  'column-buyers': "buyers' e-mail",
  'column-room': 'room',
  'column-floor_area': 'floor area',
  'column-wall_area': 'wall area',
  'column-perimeter': 'perimeter',
});
