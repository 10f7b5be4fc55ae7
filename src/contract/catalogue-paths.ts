// Apart from the schemas, so that browser code can import these without zod, and in groups,
// so that each screen downloads only its own.

export const CATALOGUE_PATHS = {
  start: '/api/start',
  company: '/api/company',
  locales: '/api/locales',
  projects: '/api/list/projects',
  address: '/api/address',
  legends: '/api/legends',
  terms: '/api/terms',
  packages: '/api/packages',
  packageSelections: '/api/packages/:id/selections',
  tabs: '/api/project/:project/tabs',
  tab: '/api/project/:project/tabs/:roomId',
} as const;

export const WORDPRESS_PLUGIN_PATH = '/home-designer-wordpress.zip';
