import { createRequire } from 'node:module';
import webvtt, { type Cue, type Tree } from 'webvtt-parser';
import { cause } from '../causes/cause';
import { quoted, Unreadable } from '../problem';
import { utf8Text } from './read-named';

export interface Caption {
  /** In seconds. */
  start: number;
  text: string;
}

const parser = new webvtt.WebVTTParser(
  createRequire(import.meta.url)('webvtt-parser/html-entities.json') as Record<string, string>,
);

/** The cues of a WebVTT file as plain text. A browser would silently skip those that this refuses. */
export function readCaptions(written: string, bytes: Uint8Array): Caption[] {
  const path = quoted(written);
  const file = utf8Text(written, bytes);
  const { cues, errors } = parser.parse(file, 'metadata');
  if (errors[0]?.line === 1) throw new Unreadable(cause('not-webvtt', { path }));

  // The parser also objects to much that browsers play.
  const lines = file.split(/\r\n|\r|\n/);
  const { line } = errors.find((error) => hasWrongTimes(lines[error.line - 1] ?? '')) ?? {};
  if (line) throw new Unreadable(cause('caption-times', { path, line }));

  const captions = cues
    .map(({ startTime, tree }) => ({ start: startTime, text: textOf(tree).trim() }))
    .filter(({ text }) => text);
  if (captions.length === 0) throw new Unreadable(cause('empty-file', { path }));
  return captions;
}

function hasWrongTimes(line: string): boolean {
  if (!line.includes('-->')) return false;
  const cue = {} as Cue;
  const isRead = new webvtt.WebVTTCueTimingsAndSettingsParser(line, () => {}).parse(cue, 0);
  return !isRead || cue.endTime <= cue.startTime;
}

function textOf({ children }: Tree): string {
  const texts = children.map((node) => {
    if (node.type === 'object') return textOf(node as Tree);
    return node.type === 'text' ? node.value.replaceAll('\n', ' ') : '';
  });
  return texts.join('');
}
