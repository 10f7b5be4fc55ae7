import type { Company, HelpVideo, Project } from '../../domain/catalogue/catalogue';
import type { Values } from '../sheets/sheet';
import { dayOf } from '../values/dates';
import { fileByLanguage, fileId, type Lookups } from './lookups';
import { unlessEmpty } from './unless-empty';

export function toCompany(
  row: Values<'company'>,
  help: Values<'help'>[],
  lookups: Lookups,
): Company {
  return {
    code: row.id,
    name: row.name,
    web: row.web,
    designerUrl: row.designer_url,
    imprintUrl: row.imprint_url,
    privacyUrl: row.privacy_url,
    email: row.email,
    vat: row.vat,
    primaryColor: row.primary_color,
    secondaryColor: row.secondary_color,
    locales: row.locales,
    origins: [...new Set([...row.origins, ...row.german_origins])],
    germanOrigins: row.german_origins,
    newsletter: row.newsletter,
    publicPrices: row.public_prices,
    logo: fileId(lookups, row.logo),
    favicon: fileId(lookups, row.favicon),
    terms: unlessEmpty(lookups.terms),
    fundingLogo: unlessEmpty(fileByLanguage(lookups, row.funding_logo)),
    helpVideos: unlessEmpty(help.map((video) => toHelpVideo(video, lookups))),
  };
}

function toHelpVideo(row: Values<'help'>, lookups: Lookups): HelpVideo {
  return {
    topic: row.topic,
    device: row.device,
    video: fileId(lookups, row.video),
    poster: fileId(lookups, row.poster),
    captions: fileByLanguage(lookups, row.captions),
  };
}

export function toProject(row: Values<'project'>, company: Values<'company'>): Project {
  const timezone =
    row.timezone ?? (company.locales[0] === 'de' ? 'Europe/Berlin' : 'Europe/Tallinn');
  return {
    code: row.id,
    name: row.name,
    url: row.url,
    address: row.address,
    vat: row.vat,
    includedPackage: row.included_package,
    credits: row.credits,
    deadline: dayOf(row.deadline, timezone),
    timezone,
    pdfFooter: row.pdf_footer,
    orderNote: unlessEmpty(row.order_note),
    showPlansInPdf: row.show_plans_in_pdf,
    showSymbols: row.show_symbols,
    showPlanColors: row.show_plan_colors,
    showQuote: row.show_quote,
    listed: row.listed,
    pricesWithVat: row.prices_with_vat || undefined,
    changeFee: row.change_fee,
    salesEmail: row.sales_email,
  };
}
