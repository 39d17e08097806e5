import type { Topic } from '@workbench/shared/status'
import type { Ledger } from './ledger.ts'

export function readSetting<Value>(ledger: Ledger, key: string): Value | undefined {
  const row = ledger.get<{ value: string }>('SELECT * FROM settings WHERE key = ?', key)
  return row && (JSON.parse(row.value) as Value)
}

export function writeSetting(ledger: Ledger, topic: Topic, key: string, value: unknown): void {
  ledger.change([topic], () =>
    ledger.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', key, JSON.stringify(value)),
  )
}

/** The one switch that stops everything from starting an agent by itself. */
export function isPaused(ledger: Ledger): boolean {
  return readSetting<boolean>(ledger, 'paused') === true
}

export function setPaused(ledger: Ledger, paused: boolean): void {
  writeSetting(ledger, 'status', 'paused', paused)
}
