import type { Answer } from '../base/http/api';
import type { ServerContext } from '../context';
import { answerDashboard } from './dashboard/routes';
import { answerOrderDownloads } from './order-downloads';
import { answerSpecialDetails } from './specials/details';
import { answerSpecialFiles } from './specials/files';
import { answerSpecialSlots } from './specials/slots';
import { answerDelete } from './steps/delete';
import { answerDuplicate } from './steps/duplicate';
import { answerHoldings } from './steps/holdings';
import { answerRename, answerRenameRoom } from './steps/rename';
import { answerSave, type OnSaved } from './steps/save';

export function answerPackages(answer: Answer, context: ServerContext, onSaved: OnSaved): void {
  answerHoldings(answer, context);
  answerSave(answer, context, onSaved);
  answerDuplicate(answer, context);
  answerRename(answer, context);
  answerDelete(answer, context);
  answerDashboard(answer, context);
  answerOrderDownloads(answer, context);
  answerRenameRoom(answer, context);
  answerSpecialSlots(answer, context);
  answerSpecialDetails(answer, context);
  answerSpecialFiles(answer, context);
}
