import { wordings } from '../../messages/wording';

export const VIDEO_CAUSES = wordings('problem', {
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
