import { favicon, logo } from './brand/logo';
import { quarter } from './brand/quarter';
import { writePhotos } from './photos/write-photos';
import { writePlans } from './plans/write-plans';
import { writeSwatches } from './swatches/write-swatches';
import { writePicture } from './workbook-files';

await writePicture('brand/logo.svg', logo());
await writePicture('brand/favicon.svg', favicon());
await writePicture('../site/pictures/quarter.svg', quarter());
await writePlans();
await writeSwatches();
await writePhotos();
