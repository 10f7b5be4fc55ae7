import { wordings } from '../../messages/wording';

/** For rows that are edited on screen, where advice about sheets would not help. */
export const DRAFT_CAUSES = wordings('problem', {
  'not-filled-in': 'This must be filled in.',
  'no-price-yet': 'Give a price, or mark the material as on request. 0 is a price too.',
  'nothing-yet': 'There must be at least one.',
  'group-without-options': 'Group {group} offers no material yet. Add one under Options.',
  'layout-without-rooms': 'Layout {layout} has no rooms yet. Add them under Rooms.',
  'layout-without-groups':
    'There is nothing to choose in layout {layout} yet. Put groups into its rooms under Quantities.',
  'not-in-project': '{code} is not in the project. Add it first, or choose another.',
  'group-in-no-room': 'Group {group} is in no room yet, so no buyer will see it.',
  'idle-measure': 'No group is priced by {measure}, so publishing leaves these figures out.',
  'same-variants':
    'Layouts {first} and {other} are variants of one apartment, but have the same rooms and quantities. Say under Rooms and Quantities how they differ.',
  'project-taken': 'Another of your projects has the id {code}.',
  'set-for-good': 'Links and embed codes hold this id, so it cannot be changed.',
  'picture-lost': 'This picture is not on the server. Upload it again.',
});
