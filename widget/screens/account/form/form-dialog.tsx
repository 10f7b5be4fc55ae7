import type { ReactNode } from 'react';
import { Dialog } from '../../../kit/dialog';
import { stack } from '../card.css';
import { FormActions } from './form-actions';
import type { Form } from './use-form';

interface FormDialogProps {
  title: string;
  /** What the button that submits says. */
  action: string;
  look?: 'danger';
  form: Pick<Form<string>, 'formProps' | 'canSubmit'>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, action, look, form, onClose, children } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <form className={stack} {...form.formProps}>
        {children}
        <FormActions label={action} look={look} canSubmit={form.canSubmit} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
