import type { z } from 'zod';
import { ACCOUNT_ENDPOINTS } from './account-endpoints';
import { ACCOUNT_PATHS } from './account-paths';
import { CATALOGUE_ENDPOINTS } from './catalogue-endpoints';
import { CATALOGUE_PATHS } from './catalogue-paths';
import { CHANGE_ENDPOINTS } from './change-endpoints';
import { CHANGE_PATHS } from './change-paths';
import { CLOSING_ENDPOINTS } from './closing-endpoints';
import { CLOSING_PATHS } from './closing-paths';
import { DRAFT_ENDPOINTS } from './draft-endpoints';
import { DRAFT_PATHS } from './draft-paths';
import type { Endpoint } from './endpoint';
import { REQUEST_ENDPOINTS } from './request-endpoints';
import { REQUEST_PATHS } from './request-paths';
import { INTEGRATION_ENDPOINTS } from './integration-endpoints';
import { INTEGRATION_PATHS } from './integration-paths';
import { LEAD_ENDPOINTS } from './lead-endpoints';
import { LEAD_PATHS } from './lead-paths';
import { OFFICE_CHANGE_PATHS } from './office-change-paths';
import { OFFICE_ENDPOINTS } from './office-endpoints';
import { OFFICE_PATHS } from './office-paths';
import { OFFICE_REQUEST_PATHS } from './office-request-paths';
import { PACKAGE_ENDPOINTS } from './package-endpoints';
import { PACKAGE_PATHS } from './package-paths';
import { PAGE_ENDPOINTS } from './page-endpoints';
import { PAGE_PATHS } from './page-paths';
import { PAPER_ENDPOINTS } from './paper-endpoints';
import { PAPER_PATHS } from './paper-paths';
import { SHARING_ENDPOINTS } from './sharing-endpoints';
import { SHARING_PATHS } from './sharing-paths';
import { STAFF_ENDPOINTS } from './staff-endpoints';
import { STAFF_PATHS } from './staff-paths';
import { TABLE_ENDPOINTS } from './table-endpoints';
import { TABLE_PATHS } from './table-paths';
import { WORKBOOK_ENDPOINTS } from './workbook-endpoints';
import { WORKBOOK_PATHS } from './workbook-paths';

export const PATHS = {
  ...CATALOGUE_PATHS,
  ...ACCOUNT_PATHS,
  ...PACKAGE_PATHS,
  ...PAGE_PATHS,
  ...SHARING_PATHS,
  ...STAFF_PATHS,
  ...WORKBOOK_PATHS,
  ...DRAFT_PATHS,
  ...TABLE_PATHS,
  ...OFFICE_PATHS,
  ...INTEGRATION_PATHS,
  ...LEAD_PATHS,
  ...PAPER_PATHS,
  ...CHANGE_PATHS,
  ...OFFICE_CHANGE_PATHS,
  ...CLOSING_PATHS,
  ...REQUEST_PATHS,
  ...OFFICE_REQUEST_PATHS,
};

export const ENDPOINTS = {
  ...CATALOGUE_ENDPOINTS,
  ...ACCOUNT_ENDPOINTS,
  ...PACKAGE_ENDPOINTS,
  ...PAGE_ENDPOINTS,
  ...SHARING_ENDPOINTS,
  ...STAFF_ENDPOINTS,
  ...WORKBOOK_ENDPOINTS,
  ...DRAFT_ENDPOINTS,
  ...TABLE_ENDPOINTS,
  ...OFFICE_ENDPOINTS,
  ...INTEGRATION_ENDPOINTS,
  ...LEAD_ENDPOINTS,
  ...PAPER_ENDPOINTS,
  ...CHANGE_ENDPOINTS,
  ...CLOSING_ENDPOINTS,
  ...REQUEST_ENDPOINTS,
} satisfies Record<keyof typeof PATHS, Endpoint>;

export type EndpointName = keyof typeof ENDPOINTS;

type Part<Name extends EndpointName, Key extends string> =
  (typeof ENDPOINTS)[Name] extends Record<Key, infer Schema> ? z.output<Schema> : undefined;

export type ParamsOf<Name extends EndpointName> = Part<Name, 'params'>;
export type QueryOf<Name extends EndpointName> = Part<Name, 'query'>;
export type BodyOf<Name extends EndpointName> = Part<Name, 'body'>;
export type ReplyOf<Name extends EndpointName> = Part<Name, 'reply'>;
export type MethodOf<Name extends EndpointName> = (typeof ENDPOINTS)[Name]['method'];
