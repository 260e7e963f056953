import { type ComponentProps, type ReactNode, useId } from 'react';

export const NEW_PASSWORD = { autoComplete: 'new-password', minLength: 8, hint: 'At least 8 characters.' };

interface LabelledProps {
  label: string;
  hint?: string;
  children(control: { id: string; 'aria-describedby'?: string }): ReactNode;
}

export function Labelled({ label, hint, children }: LabelledProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextBox({
  label,
  hint,
  ...input
}: Omit<LabelledProps, 'children'> & ComponentProps<'input'>): ReactNode {
  return (
    <Labelled label={label} hint={hint}>
      {(control) => <input required {...control} {...input} />}
    </Labelled>
  );
}
