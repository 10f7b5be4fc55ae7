import { FileSpreadsheet } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../../kit/button';
import { FileInput } from '../../../kit/file-input';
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
      <FileInput
        ref={input}
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        onFiles={([file]) => file && onFile(file)}
      />
    </>
  );
}
