import { useEffect, useState } from 'react'

const TYPING_PAUSE_MS = 120

const remembered = new Map<string, unknown>()

/** State that is still there when the person comes back to a view, until the page is reloaded. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(remembered.has(key) ? (remembered.get(key) as Value) : initial)
  const remember = (next: Value): void => {
    remembered.set(key, next)
    setValue(next)
  }
  return [value, remember]
}

/** A text as it was when typing last paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [text])
  return settled
}

export interface Filter {
  value: string
  onChange: (value: string) => void
}

/** What to ask the server for, and the props of the `SearchField` in which it is typed. */
export function useFilter(key: string): [q: string, field: Filter] {
  const [value, onChange] = useRemembered(key, '')
  return [useSettled(value.trim()), { value, onChange }]
}
