import { z } from 'zod';
import { SOCIAL_PROVIDERS } from '../domain/account';
import { returnTo, session, user } from './accounts';
import { data, type Endpoint } from './endpoint';
import { idOrCode, idParameter, locale, textParameter } from './values';

const companyId = z.union([z.int(), idOrCode]);
const provider = z.enum(SOCIAL_PROVIDERS);
const done = data(z.object({ message: z.string() }));

const email = textParameter;
const password = z.string().max(2000);
const newPassword = { password, password_confirmation: password };
const staffPassword = password.describe("Staff's present password. Customers need none").optional();
const STAFF_ERRORS = ['hosted-page-only', 'password-needed', 'wrong-password'] as const;
const resetLink = { email, token: textParameter };
const verifyLink = z.object({ customerId: idParameter, hash: textParameter });
const verified = z.object({ message: z.string(), user });

const socialStart = data(
  z.object({
    url: z.string().describe('Where to send the browser'),
    proof: z.string().describe("Kept by the browser, and shown with the return's code"),
  }),
);

export const ACCOUNT_ENDPOINTS = {
  register: {
    method: 'POST',
    summary: 'Create an account, replacing an unverified one with that address, and mail its link',
    access: 'private',
    isLarge: true,
    body: z.object({
      name: textParameter,
      email,
      ...newPassword,
      locale: locale.optional(),
      is_subscribed: z.literal([0, 1, true, false]).optional(),
      company_id: companyId,
      return_to: returnTo,
    }),
    reply: data(session),
    errors: [
      'company-not-found',
      'invalid-name',
      'invalid-email',
      'weak-password',
      'password-mismatch',
      'email-taken',
      'just-registered',
      'too-many-requests',
    ],
  },
  login: {
    method: 'POST',
    summary: 'Log in with a password',
    access: 'private',
    body: z.object({ email, password, company_id: companyId }),
    reply: data(session),
    errors: ['company-not-found', 'wrong-credentials', 'too-many-requests'],
  },
  logout: {
    method: 'POST',
    summary: "End all of a customer's sessions, or this one of a staff member's",
    access: 'account',
    reply: done,
    errors: [],
  },
  user: {
    method: 'GET',
    summary: "The caller's account",
    access: 'account',
    reply: data(user),
    errors: [],
  },
  updateUser: {
    method: 'POST',
    summary: 'Change the name or language, or mail a link that will change the address',
    access: 'account',
    isLarge: true,
    body: z.object({
      name: textParameter.optional(),
      email: email.optional(),
      locale: locale.optional(),
      password: staffPassword,
      return_to: returnTo,
    }),
    reply: data(user),
    errors: ['invalid-name', 'invalid-email', ...STAFF_ERRORS, 'too-many-requests'],
  },
  changePassword: {
    method: 'POST',
    summary: 'Change the password, and end the other sessions',
    access: 'verified',
    body: z.object({ old_password: password, ...newPassword }),
    reply: done,
    errors: [
      'hosted-page-only',
      'wrong-password',
      'weak-password',
      'common-password',
      'password-mismatch',
      'too-many-requests',
    ],
  },
  deleteUser: {
    method: 'DELETE',
    summary: 'Delete the account with its logins and sessions',
    access: 'account',
    body: z.object({ password: staffPassword }),
    reply: done,
    errors: ['last-admin', ...STAFF_ERRORS, 'too-many-requests'],
  },
  exportUser: {
    method: 'GET',
    summary: 'All that is stored about the caller, less secrets',
    access: 'verified',
    reply: data(z.record(z.string(), z.unknown())),
    longList: 'packages',
    errors: [],
  },
  sendReset: {
    method: 'POST',
    summary: 'Mail a link for setting a new password. An unknown address gets the same answer',
    access: 'private',
    isLarge: true,
    body: z.object({ email, company_id: companyId, return_to: returnTo }),
    reply: done,
    errors: ['company-not-found', 'invalid-email', 'too-many-requests'],
  },
  checkReset: {
    method: 'POST',
    summary: 'Whether a reset link still works. It spends nothing',
    access: 'private',
    body: z.object(resetLink),
    reply: data(
      z.object({
        valid: z.literal(true),
        min_password_length: z.int(),
        asks_name: z
          .boolean()
          .describe('The account has no name that its owner is known to have given'),
        restores_email: z.boolean().describe('The link undoes a change of address'),
      }),
    ),
    errors: ['link-expired', 'too-many-requests'],
  },
  resetPassword: {
    method: 'POST',
    summary: 'Set a new password, which verifies the address and ends every session',
    access: 'private',
    body: z.object({
      ...resetLink,
      ...newPassword,
      name: textParameter.describe('Taken if the check asks for it').optional(),
    }),
    reply: data(
      z.object({
        message: z.string(),
        return_url: z
          .string()
          .nullable()
          .describe('The login on the site that the link was asked for on'),
      }),
    ),
    errors: [
      'link-expired',
      'invalid-name',
      'email-taken',
      'weak-password',
      'common-password',
      'password-mismatch',
      'too-many-requests',
    ],
  },
  verifyEmail: {
    method: 'GET',
    summary: "Verify an address. Without that account's token it spends nothing",
    access: 'private',
    params: verifyLink,
    query: z.object({ company_id: idOrCode.optional() }),
    reply: data(verified),
    errors: [
      'link-expired',
      'hosted-page-only',
      'password-needed',
      'email-taken',
      'too-many-requests',
    ],
  },
  verifyEmailWithPassword: {
    method: 'POST',
    summary: 'Verify an address from a browser that is not logged in, and log in',
    access: 'private',
    params: verifyLink,
    body: z.object({ password }),
    reply: data(session),
    errors: [
      'link-expired',
      'hosted-page-only',
      'wrong-password',
      'email-taken',
      'too-many-requests',
    ],
  },
  resendVerification: {
    method: 'POST',
    summary: 'Mail the verification link again',
    access: 'account',
    isLarge: true,
    body: z.object({ company_id: companyId.optional(), return_to: returnTo }),
    reply: done,
    errors: ['invalid-email', 'hosted-page-only', 'too-many-requests'],
  },
  startSocialLogin: {
    method: 'GET',
    summary: 'Begin a login at Google or Facebook',
    access: 'private',
    params: z.object({ provider, lang: locale }),
    query: z.object({ company_id: idOrCode, return_to: returnTo }),
    reply: socialStart,
    errors: ['company-not-found', 'not-found', 'too-many-requests'],
  },
  startSocialAttach: {
    method: 'GET',
    summary: "Begin attaching Google or Facebook to the caller's account",
    access: 'verified',
    params: z.object({ provider, locale }),
    query: z.object({ company_id: idOrCode.optional(), return_to: returnTo }),
    reply: socialStart,
    errors: ['not-found', 'hosted-page-only', 'too-many-requests'],
  },
  finishSocialLogin: {
    method: 'POST',
    summary: "Exchange a social return's code, once, for a session",
    access: 'private',
    body: z.object({ token: textParameter, proof: textParameter }),
    reply: data(session),
    errors: ['link-expired', 'email-taken', 'too-many-requests'],
  },
  finishSocialAttach: {
    method: 'POST',
    summary: "Exchange a social return's code, once, to attach the provider",
    access: 'verified',
    body: z.object({ token: textParameter, proof: textParameter, password: staffPassword }),
    reply: data(user),
    errors: ['link-expired', 'provider-taken', ...STAFF_ERRORS, 'too-many-requests'],
  },
  detachSocial: {
    method: 'GET',
    summary: 'Detach a provider, unless it is the only way to log in',
    access: 'verified',
    params: z.object({ provider }),
    reply: data(user),
    errors: ['last-provider', 'hosted-page-only'],
  },
} as const satisfies Record<string, Endpoint>;
