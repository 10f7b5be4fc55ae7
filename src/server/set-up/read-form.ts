import { domainToUnicode } from 'node:url';
import {
  SET_UP_ERRORS,
  type SetUpErrors,
  type SetUpField,
  type SetUpForm,
} from '../../documents/set-up-page';
import { MIN_NAME_LENGTH } from '../../domain/account';
import { firstOf } from '../../domain/by-code';
import type { Company } from '../../domain/catalogue/catalogue';
import { LOCALES, type Locale } from '../../domain/language';
import { say } from '../../messages/wording';
import { toCompany } from '../../workbook/assembly/settings';
import { explain } from '../../workbook/causes/cause';
import { codeFor } from '../../workbook/editing/new-rows';
import { typeCells } from '../../workbook/editing/type-cells';
import { valuesIn } from '../../workbook/merging/as-rows';
import { refusalsIn, type Cells } from '../../workbook/merging/cells';
import { STARTING_COLORS } from '../../workbook/starter/example';
import type { AccountContext } from '../accounts/context';
import { checkedEmail, checkedName } from '../accounts/fields';
import { checkNewPassword } from '../accounts/passwords';
import { ApiError } from '../base/http/api-error';
import { ERROR_MESSAGES } from '../base/http/error-messages';
import { isOurHost } from '../base/http/public-origin';
import type { StoredCompany } from '../catalogue/stored-catalogue';

export interface SetUp {
  company: Company | StoredCompany;
  admin: { name: string; email: string; password: string };
}

export function formIn(body: URLSearchParams): SetUpForm {
  const text = (field: SetUpField): string => body.get(field) ?? '';
  return {
    ...{ company: text('company'), company_name: text('company_name'), web: text('web') },
    ...{ vat: text('vat'), name: text('name'), email: text('email'), password: text('password') },
    locales: LOCALES.filter((locale) => body.getAll('locales').includes(locale)),
  };
}

/** Names every fault at once. Where there are `companies`, the admin is for one of them. */
export async function readForm(
  { settings, linkOrigin }: AccountContext,
  form: SetUpForm,
  companies: StoredCompany[],
  locale: Locale,
): Promise<SetUp | { errors: SetUpErrors }> {
  const errors: SetUpErrors = {};
  async function checked(field: SetUpField, check: () => unknown): Promise<string> {
    try {
      return String(await check());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      errors[field] = say(ERROR_MESSAGES[error.code], locale, { ...error.figures });
      return '';
    }
  }

  const { password } = form;
  const name = await checked('name', () => checkedName(form.name, MIN_NAME_LENGTH));
  const email = await checked('email', () => checkedEmail(form.email));
  const passwords = { password, password_confirmation: password };
  await checked('password', () =>
    checkNewPassword(settings, passwords, { name, email, role: 'admin' }),
  );
  const admin = { name, email, password };

  if (companies.length > 0) {
    const company = companies.find(({ code }) => code === form.company);
    if (!company) errors.company = say(SET_UP_ERRORS.company, locale);
    return company && Object.keys(errors).length === 0 ? { company, admin } : { errors };
  }

  const companyName = await checked('company_name', () => checkedName(form.company_name, 1));
  // The first language is the company's own, in which its staff are written to.
  const locales = form.locales.toSorted((a, b) => Number(b === locale) - Number(a === locale));
  const typed = { name: companyName, web: form.web, vat: form.vat, email, locales: locales.join() };
  const row = typeCells('company', {}, typed, { rows: {}, mark: locale === 'en' ? '.' : ',' });
  for (const field of ['web', 'vat', 'locales'] as const) {
    if (row[field] === undefined) errors[field] = say(SET_UP_ERRORS[field], locale);
  }
  for (const [column, { cause }] of refusalsIn(row))
    errors[column as SetUpField] = explain(cause, locale);
  const origins = row.web ? originsOf(String(row.web)) : [];
  if (origins.some((origin) => origin.includes('*'))) errors.web = say(SET_UP_ERRORS.web, locale);
  if (origins[0] && isOurHost(origins[0], linkOrigin()))
    errors.web = say(SET_UP_ERRORS.ourHost, locale);
  if (Object.keys(errors).length > 0) return { errors };
  const sites = origins.filter((origin) => !isOurHost(origin, linkOrigin()));
  return { company: companyOf(row, sites, locales), admin };
}

/** People name their site with or without `www`, whichever of the two it is served at. */
function originsOf(web: string): string[] {
  const { origin, protocol, host, hostname } = new URL(web);
  if (host.startsWith('www.')) return [origin, `${protocol}//${host.slice('www.'.length)}`];
  return /\.\D+$/.test(hostname) ? [origin, `${protocol}//www.${host}`] : [origin];
}

function companyOf(row: Cells, origins: string[], locales: Locale[]): Company {
  const host = domainToUnicode(new URL(firstOf(origins)).hostname);
  const whole: Cells = {
    ...row,
    id: codeFor(firstOf(host.replace(/^www\./, '').split('.')), () => false),
    primary_color: STARTING_COLORS.primaryColor,
    secondary_color: STARTING_COLORS.secondaryColor,
    origins,
    // Otherwise German would be offered on German domains alone.
    german_origins: locales.indexOf('de') > 0 ? origins : undefined,
  };
  const nothing = { files: new Map(), pictures: new Map(), scenes: new Map(), terms: {} };
  return toCompany(firstOf(valuesIn({ company: [whole] }).company), [], nothing);
}
