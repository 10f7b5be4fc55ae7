import { wordings } from '../../messages/wording';

/** Blocks of Markdown. */
export const DEFAULT_TERMS = wordings('terms', [
  '# 1. General',
  'These terms apply to the home designer offered by {company} ("we"). With it you can choose the interior finishes of an apartment, see what they cost, and save and share your choices. By using it or creating an account, you agree to these terms.',
  'The designer is free to use. Trying out, saving or sharing a design does not reserve an apartment and binds neither you nor us. Choices become binding only when they are confirmed under your contract for the apartment. Where that contract and these terms differ, the contract prevails.',
  'Give your real name and an email address of your own, and keep your password to yourself. We may close an account that is misused, and may change or interrupt the designer. Changes to these terms are published here, and do not affect choices that are already confirmed.',
  '# 2. Materials',
  "The range of materials and their prices may change until your choices are confirmed. Prices are in euros, and are calculated from the quantities in the apartment's plans. The summary of your design shows any tax that they contain.",
  'Wood, stone and other natural materials vary in colour and pattern, and manufactured ones may vary between batches. If a chosen material is no longer available, we will offer you an equivalent one.',
  '# 3. Copyright',
  "The images, plans, texts and trade marks in the designer belong to us or to those who have licensed them to us. You may save, print and share your design for planning your own home. Any other use needs the owner's prior written consent, unless the law allows it.",
  '# 4. 3D images',
  'The room images are illustrations. They may show a typical room rather than your apartment, and its size, light and view may differ. Furniture, appliances, lamps and decorations are not part of the apartment unless your contract says so.',
  'Screens show colours and textures differently, so please look at real samples before you confirm. The list of materials and the plans in your contract take precedence over the images.',
  '# 5. Governing law',
  'These terms are governed by the law of the country in which we have our registered office. If you are a consumer, you keep the protection of the mandatory rules of the country where you live.',
  'Please send complaints to {email}. If we cannot reach an agreement, you may turn to a court or, as a consumer, to a competent body for consumer disputes.',
  '# 6. Privacy',
  '{company} is the controller of your personal data. You can reach us at {email}.',
  '## What we keep, and why',
  '- **Your account:** your name, email address, language and a hash of your password, so that we can provide the service you asked for.\n' +
    '- **Google or Facebook login**, if you use it: your identifier, name and email address from that service.\n' +
    '- **Your designs and confirmed choices**, to prepare and perform your contract.\n' +
    '- **Your newsletter consent**, if you gave it. You may withdraw it at any time.\n' +
    '- **Counts of requests** by network and email address, in our legitimate interest of preventing misuse.',
  'If you ask for a quote, or save a design for an apartment that is for sale, our sales team sees your name, email address and design, and may write to you. We keep this for {leadDays} days, or until you delete your account. Questions and files that you send about your apartment are seen by our staff and by its other buyers. They go with your account, unless you have accepted an offer in answer to them.',
  "The designer keeps your login and work in progress in your browser's storage. It uses no advertising or tracking cookies. Your data is available to our staff, to those who run the designer and deliver mail for us and, as far as your order requires, to builders and suppliers.",
  '## Your rights',
  'You may ask to see, correct, transfer or erase your data, and restrict or object to its use. You can download your data in your profile. You may also complain to a data protection authority, such as that of the country where you live.',
  '## Deleting your account',
  'An account whose email address is not verified within {days} days is deleted. Otherwise we keep your account until you delete it, which you can do in your profile at any time. This removes your login, connected accounts and unconfirmed designs for good. Confirmed orders stay with us for as long as the contract and the law require.',
]);
