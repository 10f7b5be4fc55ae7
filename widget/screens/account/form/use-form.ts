import { useCallback, useRef, useState, type FormEvent, type RefCallback } from 'react';

const POLL_MS = 250;

type Values<Name extends string> = Record<Name, string>;

/** Gives what is wrong with a value, if anything is. */
export type Check<Name extends string = string> = (
  value: string,
  all: Values<Name>,
) => string | undefined;

export interface FieldState {
  name: string;
  error?: string;
  onBlur: () => void;
}

export interface Form<Name extends string> {
  formProps: {
    ref: RefCallback<HTMLFormElement>;
    noValidate: true;
    onInput: (event: FormEvent<HTMLFormElement>) => void;
    onKeyDown: (event: FormEvent<HTMLFormElement>) => void;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
  };
  field: (name: Name) => FieldState;
  canSubmit: boolean;
}

/**
 * Fields are read from the page rather than held in state, and polled too, because a
 * password manager may fill them without any event. `submit` may give errors by field.
 */
export function useForm<Name extends string>(
  checks: Record<Name, Check<NoInfer<Name>>>,
  submit: (values: Values<Name>) => Promise<Partial<Values<Name>> | undefined>,
): Form<Name> {
  const names = Object.keys(checks) as Name[];
  const [snapshot, setSnapshot] = useState('{}');
  const [left, setLeft] = useState<Name[]>([]);
  const [refused, setRefused] = useState<{ snapshot: string; errors?: Partial<Values<Name>> }>();
  const [isBusy, setBusy] = useState(false);
  const isSubmitting = useRef(false);

  const ref = useCallback((form: HTMLFormElement) => {
    const poll = (): void => setSnapshot(snapshotOf(form));
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, []);

  // React renders its own events at once. Enter does nothing while the button is still disabled.
  const read = (event: FormEvent<HTMLFormElement>): void =>
    setSnapshot(snapshotOf(event.currentTarget));

  function parse(text: string): { values: Values<Name>; errors: Partial<Values<Name>> } {
    const held = JSON.parse(text) as Partial<Record<Name, string | null>>;
    const values = Object.fromEntries(
      names.map((name) => [name, held[name] ?? '']),
    ) as Values<Name>;
    const errors = names
      .map((name) => [name, held[name] === null ? undefined : checks[name](values[name], values)])
      .filter(([, error]) => error);
    return { values, errors: Object.fromEntries(errors) as Partial<Values<Name>> };
  }

  async function onSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const now = snapshotOf(event.currentTarget);
    const { values, errors } = parse(now);
    setSnapshot(now);
    setLeft(names);
    if (isSubmitting.current || Object.keys(errors).length > 0) return;
    isSubmitting.current = true;
    setBusy(true);
    setRefused({ snapshot: now, errors: await submit(values) });
    isSubmitting.current = false;
    setBusy(false);
  }

  const { errors } = parse(snapshot);
  return {
    formProps: {
      ref,
      noValidate: true,
      onInput: read,
      onKeyDown: read,
      onSubmit: (event) => void onSubmit(event),
    },
    field: (name) => ({
      name,
      error:
        (left.includes(name) ? errors[name] : undefined) ??
        (refused?.snapshot === snapshot ? refused.errors?.[name] : undefined),
      onBlur: () => setLeft((before) => [...before, name]),
    }),
    canSubmit: !isBusy && Object.keys(errors).length === 0,
  };
}

/** Chrome shows an autofilled value but hides it until the first click; that counts as `null`. */
function snapshotOf(form: HTMLFormElement): string {
  const entries = [...form.querySelectorAll('input')].map((input) => {
    if (input.type === 'checkbox') return [input.name, input.checked ? 'on' : ''];
    return [input.name, input.value === '' && input.matches(':autofill') ? null : input.value];
  });
  return JSON.stringify(Object.fromEntries(entries));
}
