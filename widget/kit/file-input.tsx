import type { ComponentProps, ReactNode } from 'react';

type FileInputProps = ComponentProps<'input'> & { onFiles: (files: File[]) => void };

/** Is never seen: a button opens it through its `ref`. */
export function FileInput({ onFiles, ...input }: FileInputProps): ReactNode {
  return (
    <input
      {...input}
      type="file"
      hidden
      onChange={({ target }) => {
        onFiles([...(target.files ?? [])]);
        // Otherwise the same file, mended, could not be picked again.
        target.value = '';
      }}
    />
  );
}
