import type { Office, OfficeProject } from '../../contract/office';
import type { FlowContext } from '../account/flow-context';

type Apartment = OfficeProject['apartments'][number];

/** What an embed code opens. With no apartment, the buyer picks one. */
export interface EmbedTarget {
  project: OfficeProject;
  apartment?: Apartment;
  /** A planning variant's code. By default the apartment's first. */
  variant?: string;
  /** One of the company's origins. By default its first. */
  site?: string;
}

/** Brackets and backslashes mean something in a shortcode. */
function escaped(value: string): string {
  return value.replace(/[&"<>[\]\\]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributesOf(office: Office, target: EmbedTarget): string {
  const { project, apartment, variant, site = office.company_origins[0] } = target;
  return Object.entries({
    'company-origin': site,
    project: project.code,
    building: apartment?.building,
    apartment: apartment?.number,
    layout: variant === apartment?.layouts[0]?.code ? undefined : variant,
  })
    .flatMap(([name, value]) => (value ? `${name}="${escaped(value)}"` : []))
    .join(' ');
}

export function embedCode(office: Office, target: EmbedTarget): string {
  // Holds the element's place before the script has arrived, so that the page does not jump.
  const style = 'style="display:block;height:100svh"';
  return [
    `<script src="${escaped(office.server_origin)}/home-designer.js" async></script>`,
    `<home-designer ${attributesOf(office, target)} ${style}></home-designer>`,
  ].join('\n');
}

/** For the WordPress plugin. */
export function shortcode(office: Office, target: EmbedTarget): string {
  return `[home-designer ${attributesOf(office, target)}]`;
}

export function hostedLink(office: Office, target: EmbedTarget): string {
  const { project, apartment, variant, site } = target;
  const layout = apartment?.layouts.find(({ code }) => code === variant) ?? apartment?.layouts[0];
  const query = new URLSearchParams({
    // The site decides which languages are offered.
    ...(site && site !== office.company_origins[0] && { company: site }),
    project: String(project.id),
    ...(layout && { apartment_layout_id: String(layout.id) }),
  });
  return `${office.server_origin}/?${query}`;
}

/** Gives false if the browser refused, so that the text has to be copied by hand. */
export function createCopying({ environment }: FlowContext): (text: string) => Promise<boolean> {
  return (text) =>
    environment.copyText(text).then(
      () => true,
      () => false,
    );
}
