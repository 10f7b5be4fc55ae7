import { FileSpreadsheet } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';

interface TableFileButtonProps {
  look?: 'primary';
  onFile: (file: File) => void;
  children: ReactNode;
}

export function TableFileButton({ look, onFile, children }: TableFileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onClick={() => input.current?.click()}>
        <Icon shape={FileSpreadsheet} />
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise the same file, mended, could not be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
