/** HTML that is safe to insert as it is. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | undefined | Content[];

/** A template in which every inserted string stays text, in elements and in quoted attributes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(toHtml)));
}

/** A whole document. `body` has its own tags, and `head` follows the title. */
export function htmlPage(language: string, title: string, body: Markup, head?: Markup): string {
  return markup`<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>${head}</head>
${body}
</html>
`.text;
}

function toHtml(content: Content = ''): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(toHtml).join('');
  return content.replace(/[&<>"']/g, (character) => ESCAPES[character] as string);
}

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
