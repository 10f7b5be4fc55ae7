import type { Answer } from '../../base/http/api';
import type { ServerContext } from '../../context';
import { apartmentView, readBoard } from './read-board';

export function answerBoard(answer: Answer, context: ServerContext): void {
  const { catalogues } = context;

  answer('officeProjects', async ({ caller: { company }, serverOrigin }) => ({
    data: {
      server_origin: serverOrigin,
      company_origins: company.origins,
      locales: company.locales,
      projects: (await catalogues.list({ companyId: company.id })).map(
        ({
          project: { id, code, name, deadline = null, timezone },
          stages = [],
          apartments,
          isArchived,
        }) => ({
          id,
          code,
          name,
          deadline,
          timezone,
          is_archived: isArchived,
          stages: stages.map((stage) => ({ code: stage.code, name: stage.name })),
          apartments: apartments.map(apartmentView),
        }),
      ),
    },
  }));

  answer('board', async ({ caller, params: { project } }) => ({
    data: await readBoard(context, await catalogues.one({ companyId: caller.company.id, project })),
  }));
}
