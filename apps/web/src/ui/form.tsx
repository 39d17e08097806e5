import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react'
import { useShortcuts } from '../lib/keyboard.ts'
import { Icon } from './icon.tsx'
import { moveInList } from './paged-list.tsx'

interface Control<Value> {
  label: string
  value: Value
  onChange: (value: Value) => void
}

export interface Choice<Value extends string> {
  value: Value
  label: string
  hint?: string
}

type Bind<Values> = <Name extends keyof Values>(name: Name) => Omit<Control<Values[Name]>, 'label'>

/** A form's values, and a function that gives a control the `value` and `onChange` for one of them. */
export function useFields<Values extends object>(initial: Values): [Values, Bind<Values>] {
  const [values, setValues] = useState(initial)
  return [
    values,
    (name) => ({
      value: values[name],
      onChange: (value) => setValues((before) => ({ ...before, [name]: value })),
    }),
  ]
}

interface TextFieldProps extends Control<string> {
  hint?: string
  placeholder?: string
  required?: boolean
  maxLength?: number
  /** Makes it a text area of this height. */
  rows?: number
  code?: boolean
}

export function TextField({ label, hint, code, onChange, ...rest }: TextFieldProps): ReactNode {
  const id = useId()
  const Input = rest.rows ? 'textarea' : 'input'
  return (
    <div className="wb-field">
      <label htmlFor={id}>{label}</label>
      <Input
        id={id}
        className={code ? 'wb-input wb-mono' : 'wb-input'}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  )
}

/** The view's filter, which `/` focuses. */
export function SearchField({ label, value, onChange }: Control<string>): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  useShortcuts({ '/': () => input.current?.focus() })
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || !['Escape', 'ArrowDown', 'Enter'].includes(event.key)) return
    event.preventDefault()
    input.current?.blur()
    if (event.key !== 'Escape') moveInList(1)
  }
  return (
    <span className="wb-search">
      <Icon name="search" size={14} />
      <input
        ref={input}
        type="search"
        className="wb-input"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </span>
  )
}

type ChoiceProps<Value extends string> = Control<Value> & { choices: Choice<Value>[] }

/** Its label is for screen readers; put it in a `Setting` for a visible one. */
export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <span className="wb-select">
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value} title={choice.hint}>
            {choice.label}
          </option>
        ))}
      </select>
      <Icon name="chevron" size={12} />
    </span>
  )
}

export function RadioCards<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const name = useId()
  return (
    <fieldset className="wb-field">
      <legend>{label}</legend>
      <div className="wb-radio-cards">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
            <small>{choice.hint}</small>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

/** A row with a name and an explanation on the left, and its control on the right. */
export function Setting(props: { label: ReactNode; hint?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="wb-setting">
      <div className="wb-grow">
        {props.label}
        <small>{props.hint}</small>
      </div>
      {props.children}
    </div>
  )
}

export function Switch({ label, hint, value, onChange }: Control<boolean> & { hint: string }): ReactNode {
  const id = useId()
  return (
    <Setting label={<label htmlFor={id}>{label}</label>} hint={<span id={`${id}-hint`}>{hint}</span>}>
      <button
        id={id}
        type="button"
        role="switch"
        className="wb-switch"
        aria-checked={value}
        aria-describedby={`${id}-hint`}
        onClick={() => onChange(!value)}
      />
    </Setting>
  )
}
