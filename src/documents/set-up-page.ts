import type { Company } from '../domain/catalogue/catalogue';
import { LOCALE_LABELS, LOCALES, type Locale } from '../domain/language';
import { say, wordings } from '../messages/wording';
import { htmlPage, Markup, markup } from './markup';
import { noticePage } from './notice-page';

export type SetUpForm = Record<Exclude<SetUpField, 'locales'>, string> & { locales: Locale[] };
export type SetUpField = keyof typeof LABELS;
export type SetUpErrors = Partial<Record<SetUpField, string>>;

const LABELS = wordings('set-up page', {
  company: 'Company',
  company_name: 'Company name',
  web: 'Website',
  vat: 'VAT rate, %',
  locales: 'Your buyers’ languages',
  name: 'Your name',
  email: 'Email',
  password: 'Password',
});

const WORDS = wordings('set-up page', {
  heading: 'Set up your home designer',
  lead: 'This takes a minute, and you can change all of it later. Next comes your first project.',
  leadForAdmin: 'The projects are here already. Make your account to manage them.',
  language: 'Language of this page',
  faults: 'Please correct these fields',
  aboutCompany: 'Your company',
  aboutAdmin: 'Your administrator account',
  web: 'The designer may be shown on this site.',
  email: 'You log in with it. Buyers see it as the company’s address until you name another.',
  password: 'At least {min} characters, with a numeral.',
  action: 'Open the office',
  spent: 'This set-up link no longer works',
  advice:
    'If the set-up is done, log in to the office. If not, restart the server, and it prints a new link.',
});

export const SET_UP_ERRORS = wordings('set-up page', {
  company: 'Choose the company that you will manage.',
  web: 'Enter the address of your website, such as www.example.com.',
  ourHost: 'This is the address of this server. Enter your company’s own website.',
  vat: 'Enter the VAT rate of your prices, such as 24.',
  locales: 'Choose at least one language.',
});

const STYLE = new Markup(`
*{box-sizing:border-box}
body{margin:0;background:#f4f4f2;color:#1c1c1a;font:16px/1.5 system-ui,sans-serif}
nav,main{max-width:600px;margin:0 auto}
nav{display:flex;flex-wrap:wrap;justify-content:flex-end;padding:16px 8px 4px;font-size:14px}
nav a{padding:12px;color:#5c5c58;text-decoration:none}
nav a:hover,nav a[aria-current]{color:#1c1c1a;text-decoration:underline;text-underline-offset:6px}
main{margin-bottom:48px;padding:clamp(20px,6vw,44px);border-radius:16px;background:#fff;box-shadow:0 1px 3px #0000001a}
h1{margin:0 0 8px;font-size:28px;line-height:1.2;letter-spacing:-.01em}
h2{margin:28px 0 0;padding-top:24px;border-top:1px solid #e4e4e0;font-size:18px}
p{margin:0;color:#5c5c58}
form p{margin-top:4px;font-size:14px}
fieldset{min-width:0;margin:0;padding:0;border:0}
.field{margin-top:16px}
.field>label,legend{display:block;margin-bottom:4px;padding:0;font-size:14px;font-weight:600}
.field>input,select,button,fieldset label{min-height:48px;padding:0 14px;border:1px solid #8a8a85;border-radius:8px;background:#fff;color:inherit;font:inherit}
.field>input,select,button{width:100%}
#vat{max-width:120px}
fieldset div{display:grid;grid-template-columns:repeat(auto-fit,minmax(116px,1fr));gap:8px}
fieldset label{display:flex;align-items:center;gap:8px;padding:0 12px;cursor:pointer}
fieldset label:has(:checked){border-color:#2f5d50;background:#eef4f1}
fieldset input{flex:none;width:18px;height:18px;margin:0;accent-color:#2f5d50}
button{margin-top:32px;border:0;background:#2f5d50;color:#fff;font-weight:600;cursor:pointer}
button:hover{background:#254a40}
:focus-visible{outline:2px solid #1c1c1a;outline-offset:2px}
.field>[aria-invalid]{border:2px solid #b3261e}
.error{color:#b3261e;overflow-wrap:anywhere}
[role=alert]{margin-top:24px;padding:12px 16px;border-radius:8px;background:#fcefee}
[role=alert] ul{margin:0;padding-left:20px}
[role=alert] a{display:inline-block;padding:2px 0;color:#8c1d18}
`);

interface SetUpView {
  locale: Locale;
  addressIn: (locale: Locale) => string;
  /** Those that were imported by command. With any, only an admin is made. */
  companies: Pick<Company, 'code' | 'name'>[];
  minPasswordLength: number;
  /** As it was sent. */
  form?: SetUpForm;
  errors: SetUpErrors;
}

export function setUpPage(view: SetUpView): string {
  const { locale, addressIn, companies, errors } = view;
  const isNew = companies.length === 0;
  const heading = say(WORDS.heading, locale);
  const languages = LOCALES.map(
    (one) =>
      markup`<a href="${addressIn(one)}" lang="${one}"${flag(one === locale, 'aria-current="page"')}>${LOCALE_LABELS[one]}</a>`,
  );
  const faults = (Object.keys(LABELS) as SetUpField[])
    .filter((field) => errors[field])
    .map((field) => markup`<li><a href="#${field}">${say(LABELS[field], locale)}</a></li>`);
  const summary = markup`<div role="alert" tabindex="-1" autofocus><strong>${say(WORDS.faults, locale)}</strong><ul>${faults}</ul></div>`;
  const passwordHint = say(WORDS.password, locale, { min: view.minPasswordLength });
  const body = markup`<body>
<nav aria-label="${say(WORDS.language, locale)}">${languages}</nav>
<main>
<h1>${heading}</h1>
<p>${say(isNew ? WORDS.lead : WORDS.leadForAdmin, locale)}</p>
${faults.length > 0 ? summary : undefined}
<form method="post" action="${addressIn(locale)}">
${isNew ? newCompany(view) : undefined}
<h2>${say(WORDS.aboutAdmin, locale)}</h2>
${isNew ? undefined : companyChoice(view)}
${input(view, 'name', 'autocomplete="name"')}
${input(view, 'email', 'inputmode="email" autocomplete="username" autocapitalize="none" spellcheck="false"', isNew ? say(WORDS.email, locale) : undefined)}
${input(view, 'password', 'type="password" autocomplete="new-password"', passwordHint)}
<button>${say(WORDS.action, locale)}</button>
</form>
</main>
</body>`;
  return htmlPage(locale, heading, body, markup`<style>${STYLE}</style>`);
}

function newCompany(view: SetUpView): Markup {
  const { locale, form } = view;
  const chosen = form?.locales ?? [locale];
  const boxes = LOCALES.map(
    (one) =>
      markup`<label lang="${one}"><input type="checkbox" name="locales" value="${one}"${flag(chosen.includes(one), 'checked')}>${LOCALE_LABELS[one]}</label>`,
  );
  return markup`<h2>${say(WORDS.aboutCompany, locale)}</h2>
${input(view, 'company_name', 'autocomplete="organization"')}
${input(view, 'web', 'inputmode="url" autocomplete="url" autocapitalize="none" spellcheck="false"', say(WORDS.web, locale))}
${input(view, 'vat', 'inputmode="decimal" autocomplete="off"')}
<fieldset class="field" id="locales" aria-describedby="locales-note"><legend>${say(LABELS.locales, locale)}</legend><div>${boxes}</div>${note(view, 'locales')}</fieldset>`;
}

function companyChoice(view: SetUpView): Markup {
  const options = view.companies.map(
    ({ code, name }) =>
      markup`<option value="${code}"${flag(code === view.form?.company, 'selected')}>${name}</option>`,
  );
  const none = view.companies.length > 1 ? markup`<option value=""></option>` : undefined;
  return field(view, 'company', (shared) => markup`<select ${shared}>${none}${options}</select>`);
}

function input(
  view: SetUpView,
  name: Exclude<SetUpField, 'locales'>,
  attributes: string,
  hint?: string,
): Markup {
  const control = (shared: Markup): Markup =>
    markup`<input ${shared} value="${view.form?.[name]}" ${new Markup(attributes)}>`;
  return field(view, name, control, hint);
}

function field(
  view: SetUpView,
  name: SetUpField,
  control: (attributes: Markup) => Markup,
  hint?: string,
): Markup {
  const shared = markup`id="${name}" name="${name}" required aria-describedby="${name}-note"${flag(name in view.errors, 'aria-invalid="true"')}`;
  return markup`<div class="field"><label for="${name}">${say(LABELS[name], view.locale)}</label>${control(shared)}${note(view, name, hint)}</div>`;
}

function note({ errors }: SetUpView, name: SetUpField, hint?: string): Markup {
  return markup`<p id="${name}-note"${flag(name in errors, 'class="error"')}>${errors[name] ?? hint}</p>`;
}

function flag(isSet: boolean, attribute: string): Markup {
  return new Markup(isSet ? ` ${attribute}` : '');
}

export function spentSetUpPage(locale: Locale): string {
  const link = markup`<p><a href="/${locale}/office" style="display:inline-block;padding:12px 0;color:inherit">${say(WORDS.action, locale)}</a></p>`;
  return noticePage(WORDS.spent, WORDS.advice, locale, link);
}
