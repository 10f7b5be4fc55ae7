import { wordings } from '../../messages/wording';

export const FILE_CAUSES = wordings('problem', {
  'outside-folder':
    "{path} is outside the workbook's folder. Put the file beside the workbook or below it, and give its path from there.",
  'upload-a-zip': 'To add files, upload a .zip that holds them and the workbook.',
  'all-pictures': 'With this file, the sum of all pictures and videos',
  'not-a-picture': '{path} is not a readable JPEG, PNG, WebP, HEIC or SVG picture, or a PDF.',
  'picture-format': '{path} is a {format} picture. Save it as JPEG, PNG, WebP or SVG.',
  'too-many-pixels':
    '{path} is too large: {width}×{height} pixels, and the limit is {limit} megapixels.',
  'damaged-picture': '{path} is an unreadable picture: it is damaged or cut short.',
  'damaged-pdf': '{path} is not a readable PDF: it is damaged or cut short.',
  'pdf-password': '{path} has a password. Save or print it as a PDF without one.',
  'which-page': '{path} must name a page from 1 to {count}, like {example}.',
  'blank-page': 'In {path}, this page is blank.',
  'too-slow': '{path} takes more than {limit} seconds to draw. Export it as PNG or JPEG.',
  'too-heavy': '{path} needs too much memory to draw. Export it as PNG or JPEG.',
  'all-too-slow':
    'Reading the pictures up to here took more than {limit} seconds. Export PDF pages and HEIC photos as PNG or JPEG.',
  'misfit-layer': "{path} has other proportions than its room's image, so it will not line up.",
  'picture-on-web':
    "{path} is a web address. Save the picture in the workbook's folder and give its path.",
  'missing-picture': 'The picture {path} is missing.',
  'folder-for-picture': '{path} is a folder, not a picture.',
  'broken-scene': 'In the scene {name}, {problem}',
  'unknown-scene': '{name} is neither a stock scene ({stock}) nor a folder beside the workbook.',
  'html-in-terms': 'Terms are Markdown, so {tag} will show as text.',
  'file-on-web':
    "{path} is a web address. Save the file in the workbook's folder and give its path.",
  'missing-file': 'The file {path} is missing.',
  'folder-for-file': '{path} is a folder, not a file.',
  'not-utf8': '{path} is not UTF-8 text. Save it with that encoding.',
  'empty-file': '{path} is empty.',
  'svg-text':
    '{path} has text that would not be drawn, such as {text}: HTML labels, flowed text or text on a curve. Export it as PNG, or as SVG with plain text or with text as outlines.',
  'svg-links':
    '{path} only links to {link}, which would not be drawn. Export it with its pictures embedded, or as PNG.',
  'svg-holds-format':
    '{path} holds a picture of the type {format}, which would not be drawn. Embed it as PNG or JPEG, or export the whole as PNG.',
  'svg-too-full':
    '{path} holds a picture or a shape too large to be drawn. Export it as PNG or JPEG.',
  'not-a-video': '{path} is not an MP4 video. Export it as MP4 with H.264.',
  'damaged-video': '{path} is an unreadable video: it is damaged or cut short.',
  'video-codec':
    '{path} is encoded as {codec}, which not every browser plays. Export it with H.264 (8-bit, 4:2:0) and AAC sound.',
  'not-webvtt':
    '{path} is not a WebVTT file: its first line must be WEBVTT. Save the captions as .vtt.',
  'caption-times':
    'Line {line} of {path} must give a start and a later end, like 00:01.000 --> 00:04.500.',
  'no-captions': 'This video has no captions, so no steps will be written beside it.',
});
