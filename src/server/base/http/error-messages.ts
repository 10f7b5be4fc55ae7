import type { ErrorCode } from '../../../contract/errors';
import { wordings, type Wording } from '../../../messages/wording';

export const ERROR_MESSAGES: Record<ErrorCode, Wording> = wordings('error', {
  'invalid-request': 'The request is not valid.',
  'origin-not-allowed':
    "This site is not among the company's origins. Add it to the workbook's company sheet.",
  'company-not-found':
    "Company not found. A site must be among the origins in the workbook's company sheet.",
  'content-not-found': 'Content not found. (Check project and/or layout id)',
  'not-found': 'There is nothing at this address.',
  unauthenticated: 'Your session has ended. Please log in again.',
  'wrong-credentials': 'The email address or password is wrong.',
  'email-not-verified': 'Please verify your email address first.',
  'password-needed': 'Enter your password to confirm that it is you.',
  'hosted-page-only': "For this, please log in on the designer's own page.",
  'just-registered':
    'This email address was registered a moment ago. If that was you, please log in.',
  'verify-to-save':
    'You can save {max} packages before verifying your email. Please open the link that we sent you.',
  'name-missing': 'The order needs your name. Please enter it in your account.',
  'common-password': 'This password is too easy to guess. Try a few unrelated words and a numeral.',
  'email-taken':
    'An account with this email address already exists. Log in to it, or reset its password.',
  'provider-taken': 'This account is already connected to another user.',
  'last-provider': 'This is your only way to log in, so it cannot be disconnected.',
  'too-large': 'The request is too large.',
  'invalid-name': 'Please enter a name of {min} to {max} characters.',
  'invalid-email': 'Please enter a valid email address',
  'weak-password': 'The password needs at least {min} characters and 1 numeral',
  'password-mismatch': "Passwords don't match",
  'wrong-password': 'Wrong password entered. Please verify and try again.',
  'link-expired': 'This link has expired or has already been used.',
  'too-many-requests': 'Too many attempts. Please try again in {minutes} min.',
  internal: 'Something went wrong on our side. Please try again.',
  unavailable: 'This is not available right now. Please try again shortly.',

  // Packages and orders
  'staff-only': 'Only staff may do this.',
  'admin-only': 'Only an admin may do this.',
  'not-buyer':
    "Only the apartment's buyers can confirm a package, and this email address is not among them.",
  'deadline-passed': 'The deadline for confirming has passed.',
  'package-not-found': 'Package not found.',
  'user-not-found': 'User not found.',
  'already-confirmed': 'A package has already been confirmed for this apartment.',
  'changed-meanwhile':
    'Something has changed since you opened this. Please look it over and try again.',
  'package-confirmed': 'A confirmed package cannot be changed or deleted.',
  'package-not-custom': "This is the company's package. Save it as your own first.",
  'pdf-not-ready': 'PDF is being generated, try again later',
  'special-unfinished':
    'A special solution has no name or no price yet. Please ask your designer to complete it.',
  'price-on-request':
    'One of the choices has its price on request, and cannot be ordered until it has a price. Please ask us for one, or choose something else.',
  'too-many-packages': 'You can keep up to {max} packages. Please delete one first.',
  'too-many-files': 'There is room for up to {max} files here.',
  'file-type': 'This kind of file is not accepted.',
  'invalid-package-name': 'A package needs a name of at most {max} characters.',
  'invalid-price': 'This is not a price, or it can be read in two ways. Write it like 1 200,50.',
  'invalid-link': "This is not a link to a design on one of the company's sites.",
  'not-offered': 'One of the choices is not offered.',

  // Requests and offers
  'only-buyers-ask': "Only the apartment's buyers can send a request for it.",
  'message-missing': 'Please write a message or add a file.',
  'request-closed': 'This request has moved on, so that can no longer be done.',
  'offer-closed': 'This offer is no longer open. It has lapsed, or been answered or withdrawn.',
  'offer-incomplete':
    'Each line of an offer needs a name and a price. An option that applies to all rooms needs a line in each.',
  'offer-conflict': 'An option in the offer does not go with the other choices for this apartment.',
  'offer-variant':
    'An offer has been accepted for another planning variant of this apartment. Please confirm that variant, or ask us to withdraw the offer.',

  // The office
  'too-many-buyers': 'An apartment can have at most {max} buyers.',
  'look-alike-email':
    'Character {position} is “{letter}” ({code}), which only looks like the usual one. Type the address again by hand.',
  'deadline-in-past': 'Choose today or a later day as the deadline.',
  'reason-missing': 'Say why the confirmation is being voided.',
  'already-void': 'This confirmation has already been voided.',
  'customer-address': 'This address belongs to a customer. Confirm that they are to become staff.',
  'last-admin': 'The company needs an admin who can log in. Make someone else an admin first.',

  // Integrations
  'invalid-webhook-url': 'Enter a whole address that begins with https:// or http://.',
  'private-address':
    'This address is in a private network. The operator of the server can allow that with WEBHOOKS_ALLOW_PRIVATE=1.',
  'invalid-key-name': 'Give the key a name of at most {max} characters.',
  'too-many-integrations': 'A company can have at most {max} of these. Remove one first.',

  // Workbooks
  'workbook-missing': 'Choose an .xlsx or .zip file to upload.',
  'upload-expired': 'This upload has expired. Please upload the file again.',
  'draft-gone': 'This draft has been published or discarded.',
  'only-a-draft': 'This is a draft, where only choosing works. The rest comes with publishing.',
  'too-many-drafts': 'You can begin up to {max} projects at a time. Publish or discard one first.',
  'preview-outdated':
    'The project has changed since this preview. Nothing was published: please look at the new preview.',
  'needs-answers': 'Nothing was published, because some of the changes need your answer first.',
  'brings-problems': 'Nothing was changed, because the project would no longer be sound.',
  'project-has-orders': 'A project with orders cannot be removed. You can archive it.',
  'not-agreed': 'This has not been agreed yet, so there is nothing to change.',
  'no-apartments': 'No apartment fits this choice.',
  'invoice-number-missing': 'Please enter the number of the invoice.',
  'already-invoiced': 'This has already been invoiced under another number.',
  'not-invoiced': 'Only what has been invoiced can be marked as paid.',
  'invoice-settled': 'This invoice is marked as paid or credited. Take that back first.',
  'stages-open': 'The hand-over folder is ready once every stage is agreed.',
  'change-closed':
    'This change is no longer open. It has been answered or withdrawn, or the order has changed since.',
  'not-replaced': 'The workbook names no successor for this material.',
  'nothing-changed': 'These choices are the agreed ones already.',
  'origin-taken':
    "One of the workbook's sites now belongs to another company. Nothing was published.",
});
