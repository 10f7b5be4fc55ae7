import type { Migration } from 'kysely';
import { up as catalogue } from './001-catalogue';
import { up as jobs } from './002-jobs';
import { up as accounts } from './003-accounts';
import { up as packages } from './004-packages';
import { up as downloads } from './005-downloads';
import { up as sharing } from './006-sharing';
import { up as workbooks } from './007-workbooks';
import { up as office } from './008-office';
import { up as unusedFiles } from './009-unused-files';
import { up as installation } from './010-installation';
import { up as mails } from './011-mails';
import { up as accountSafety } from './012-account-safety';
import { up as packageAuthors } from './014-package-authors';
import { up as counters } from './015-counters';
import { up as revisions } from './016-revisions';
import { up as versions } from './017-versions';
import { up as stages } from './018-stages';
import { up as changes } from './019-changes';
import { up as mailedStages } from './020-mailed-stages';
import { up as requests } from './021-requests';
import { up as events } from './022-events';
import { up as leads } from './023-leads';
import { up as drafts } from './024-drafts';
import { up as tableMappings } from './025-table-mappings';
import { up as setUpLinks } from './026-set-up-links';
import { up as papers } from './027-papers';

/** Run in the order of their names. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-catalogue': { up: catalogue },
  '002-jobs': { up: jobs },
  '003-accounts': { up: accounts },
  '004-packages': { up: packages },
  '005-downloads': { up: downloads },
  '006-sharing': { up: sharing },
  '007-workbooks': { up: workbooks },
  '008-office': { up: office },
  '009-unused-files': { up: unusedFiles },
  '010-installation': { up: installation },
  '011-mails': { up: mails },
  '012-account-safety': { up: accountSafety },
  '014-package-authors': { up: packageAuthors },
  '015-counters': { up: counters },
  '016-revisions': { up: revisions },
  '017-versions': { up: versions },
  '018-stages': { up: stages },
  '019-changes': { up: changes },
  '020-mailed-stages': { up: mailedStages },
  '021-requests': { up: requests },
  '022-events': { up: events },
  '023-leads': { up: leads },
  '024-drafts': { up: drafts },
  '025-table-mappings': { up: tableMappings },
  '026-set-up-links': { up: setUpLinks },
  '027-papers': { up: papers },
};
