import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { labelsIn } from '../../../../src/designer/editor/draft';
import {
  isSameCell,
  placeFor,
  placePhotos,
  type PhotoPlace,
} from '../../../../src/designer/editor/placing';
import { useDesignerState } from '../../../app/context';
import { SelectField } from '../../../kit/select-field';
import { muted } from '../../../theme/base.css';
import { TextField } from '../../account/form/text-field';
import { useEditor } from '../editor-context';
import { FileZone, PICTURE_TYPES, type BroughtFile } from './file-zone';
import * as styles from './pictures.css';
import { PlacingDialog } from './placing-dialog';
import { Thumbnail } from './thumbnail';
import { useUploads } from './use-uploads';

const PHOTO = /\.(jpe?g|jfif|png|webp|hei[cf]|hif|svg)$/i;

interface Photo extends PhotoPlace, BroughtFile {
  /** Its material's field, once the manager has typed into it. */
  typed?: string;
  problem?: string;
}

export function PhotosDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const { draft } = useEditor();
  const { locale } = useDesignerState();
  const { upload } = useUploads();
  const listId = useId();
  const [photos, setPhotos] = useState<Photo[]>([]);
  const [skipped, setSkipped] = useState('');
  const names = labelsIn(draft, 'materials', locale);
  const labels = useMemo(
    () =>
      new Map(
        [...names].map(([code, name]) => [code, name.includes(code) ? name : `${name} (${code})`]),
      ),
    [names],
  );
  const options = useMemo(
    () => [...labels].map(([code, label]) => <option key={code} value={label} />),
    [labels],
  );

  function take(files: BroughtFile[]): void {
    const fresh = files.filter(
      ({ path }) => PHOTO.test(path) && !photos.some((one) => one.path === path),
    );
    const places = placePhotos(
      draft,
      fresh.map(({ path }) => path),
      photos,
    );
    const added = fresh.map((one, at) => ({ ...one, ...(places[at] as PhotoPlace) }));
    // Those that need the manager come first.
    setPhotos([
      ...added.filter(({ code }) => !code),
      ...photos,
      ...added.filter(({ code }) => code),
    ]);
    setSkipped(files.flatMap(({ file }) => (PHOTO.test(file.name) ? [] : file.name)).join(', '));
  }

  function change(photo: Photo, to: PhotoPlace & { typed?: string }): void {
    const demoted = (other: Photo): Photo =>
      isSameCell(to, other) ? { ...other, column: 'photos' } : other;
    setPhotos(photos.map((one) => (one === photo ? { ...one, ...to } : demoted(one))));
  }

  function name(photo: Photo, typed: string): void {
    const text = typed.trim().toLowerCase();
    const [code] = [...labels].find((both) => both.some((one) => one.toLowerCase() === text)) ?? [];
    change(photo, {
      ...placeFor(
        draft,
        code,
        photos.filter((one) => one !== photo),
      ),
      typed,
    });
  }

  const count = photos.filter(({ code }) => code !== undefined).length;
  const unplaced = photos.length - count;
  return (
    <PlacingDialog
      title={t`Photos from a folder`}
      sheet="materials"
      items={photos}
      action={
        count === 0
          ? t`Add the photos`
          : t`${plural(count, { one: 'Add # photo', other: 'Add # photos' })}`
      }
      store={async ({ file }) => {
        const sent = await upload(file);
        return 'pages' in sent ? { problem: t`This is a PDF, not a photo.` } : sent;
      }}
      onLeftOver={setPhotos}
      onClose={onClose}
    >
      <FileZone
        title={t`Drop a folder of photos here`}
        hint={t`Each finds its material by the code or the name in its file name, like FL-001.jpg or FL-001_2.heic.`}
        accept={PICTURE_TYPES}
        offersFolder
        onFiles={take}
      />
      <div role="status" className={styles.notes}>
        {photos.length > 0 && <p>{t`With a material: ${count}. Without one: ${unplaced}.`}</p>}
        {skipped && <p className={muted}>{t`Not photos that can be read: ${skipped}`}</p>}
      </div>
      <datalist id={listId}>{options}</datalist>
      <div>
        {photos.map((photo) => (
          <div key={photo.path} role="group" aria-label={photo.path} className={styles.photo}>
            <Thumbnail of={photo.file} shape="photo" />
            <div className={styles.photoFields}>
              <TextField
                label={photo.file.name}
                list={listId}
                required={false}
                autoComplete="off"
                placeholder={t`Type a material's name or code`}
                value={photo.typed ?? labels.get(photo.code ?? '') ?? ''}
                hint={photo.code ? undefined : t`No material yet, so it will be left out.`}
                error={photo.problem}
                onChange={({ target }) => name(photo, target.value)}
              />
              {photo.code && (
                <SelectField
                  label={t`Use as`}
                  value={photo.column}
                  options={[
                    { value: 'swatch', label: t`Swatch` },
                    { value: 'photos', label: t`Product photo` },
                  ]}
                  onChange={(column) =>
                    change(photo, { code: photo.code, column: column as Photo['column'] })
                  }
                />
              )}
            </div>
          </div>
        ))}
      </div>
    </PlacingDialog>
  );
}
