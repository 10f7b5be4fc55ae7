import type { FastifyReply } from 'fastify';
import { htmlPage, Markup, markup } from '../../documents/markup';

const STYLE = new Markup(`
* { box-sizing: border-box; }
body { margin: 0; background: #f4f4f2; color: #1c1c1a; font: 16px/1.5 system-ui, sans-serif; }
h1, h2, p { margin: 0; }
h1 { font-size: 22px; line-height: 1.3; }
.quiet { color: #5c5c58; font-size: 14px; }
:focus-visible { outline: 2px solid #1c1c1a; outline-offset: 2px; }
.button { display: inline-block; min-height: 44px; padding: 9px 20px; border: 1px solid #8a8a85;
  border-radius: 8px; background: #fff; color: inherit; font: inherit; font-weight: 600;
  text-decoration: none; cursor: pointer; }
`);

/** The frame of the demo's own pages, none of which has a script. */
export function sendPage(
  reply: FastifyReply,
  page: { title: string; style: Markup; body: Markup },
): FastifyReply {
  const head = markup`<link rel="icon" href="data:,"><style>${STYLE}${page.style}</style>`;
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header(
      'content-security-policy',
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    )
    .send(htmlPage('en', page.title, markup`<body>${page.body}</body>`, head));
}
