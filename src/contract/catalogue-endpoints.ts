import { z } from 'zod';
import { company, companyQuery, languages } from './company';
import { data, type Endpoint } from './endpoint';
import { legend } from './legends';
import { packageReply, packageSelection } from './packages';
import { address, projectOption } from './projects';
import { start, startQuery } from './start';
import { tab, tabs } from './tabs';
import { terms } from './terms';
import { byId, idOrCode, idParameter, inProject, locale, textParameter, userId } from './values';

const layoutQuery = companyQuery.extend({ apartment_layout_id: idParameter });
const projectLayoutQuery = layoutQuery.extend({ project_id: idOrCode.optional() });
const USER_ERRORS = ['unauthenticated', 'staff-only', 'user-not-found'] as const;

export const CATALOGUE_ENDPOINTS = {
  start: {
    method: 'GET',
    summary: 'All that the first room needs, in one call',
    access: 'public',
    query: startQuery,
    reply: data(start),
    errors: ['company-not-found', 'content-not-found'],
  },
  company: {
    method: 'GET',
    summary: 'The company behind an origin',
    access: 'public',
    query: companyQuery,
    reply: data(company),
    errors: ['company-not-found'],
  },
  locales: {
    method: 'GET',
    summary: "The company's languages, or the active ones if no company is named",
    access: 'public',
    query: companyQuery,
    reply: data(languages),
    errors: ['company-not-found'],
  },
  projects: {
    method: 'GET',
    summary:
      "The company's projects with their buildings, apartments and layouts, less unlisted ones",
    access: 'public',
    query: companyQuery.extend({
      compact: z.enum(['0', '1']).optional(),
      include: textParameter
        .describe('Ids or codes of unlisted projects, between commas')
        .optional(),
    }),
    reply: data(z.array(projectOption)),
    errors: ['company-not-found'],
  },
  address: {
    method: 'GET',
    summary: 'Where an apartment layout is',
    access: 'public',
    query: projectLayoutQuery,
    reply: data(address),
    errors: ['company-not-found', 'content-not-found'],
  },
  legends: {
    method: 'GET',
    summary: "Plan symbols and legends: the project's own sets, and built-in ones for the rest",
    access: 'public',
    query: companyQuery.extend({ project: idOrCode.optional() }),
    reply: data(z.array(legend)),
    errors: ['company-not-found', 'content-not-found'],
  },
  terms: {
    method: 'GET',
    summary: "The terms of use: the company's own, or else the default ones in its name",
    access: 'public',
    query: companyQuery.extend({ lang: locale }),
    reply: data(terms),
    errors: ['company-not-found'],
  },
  packages: {
    method: 'GET',
    summary: "The company's packages for an apartment layout, and the user's own",
    access: 'private',
    query: projectLayoutQuery.extend({ user_id: userId }),
    reply: data(z.array(packageReply)),
    errors: ['company-not-found', 'content-not-found', ...USER_ERRORS],
  },
  packageSelections: {
    method: 'GET',
    summary: "A package's choices after the rules, in one layout or else in all the project's",
    access: 'private',
    params: byId,
    query: z.object({ apartment_layout_id: idParameter.optional(), user_id: userId }),
    reply: data(z.array(packageSelection)),
    errors: ['content-not-found', 'package-not-found', ...USER_ERRORS],
  },
  tabs: {
    method: 'GET',
    summary: "An apartment layout's rooms, as the default package fills them",
    access: 'private',
    params: inProject,
    query: layoutQuery.extend({ customer: userId, user_id: userId }),
    reply: tabs,
    errors: ['company-not-found', 'content-not-found', ...USER_ERRORS],
  },
  tab: {
    method: 'GET',
    summary: "One room's groups and options, as a package fills them",
    access: 'private',
    params: z.object({ project: idOrCode, roomId: idParameter }),
    query: layoutQuery.extend({ package_id: idOrCode.optional(), user_id: userId }),
    reply: data(tab),
    errors: ['package-not-found', 'company-not-found', 'content-not-found', ...USER_ERRORS],
  },
} as const satisfies Record<string, Endpoint>;
