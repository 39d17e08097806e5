import type { Ledger } from '../store/ledger.ts'
import { readSetting, writeSetting } from '../store/settings.ts'

/** The exact commands that the person lets run outside the sandbox in a workspace. */
export function unsandboxedCommands(ledger: Ledger, workspace: string): string[] {
  return readSetting<string[]>(ledger, `unsandboxed:${workspace}`) ?? []
}

export function saveUnsandboxedCommands(ledger: Ledger, workspace: string, commands: string[]): void {
  writeSetting(ledger, 'runs', `unsandboxed:${workspace}`, commands)
}
