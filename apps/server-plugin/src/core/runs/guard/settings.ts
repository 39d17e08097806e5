import { GUARD_RULES, type GuardMode, type GuardRule, type WorkspaceSettings } from '@workbench/shared/runs'
import { type Actor, requirePerson } from '../../actor.ts'
import { saveUnsandboxedCommands, unsandboxedCommands } from '../../evidence/unsandboxed.ts'
import { readSetting, writeSetting } from '../../store/settings.ts'
import type { Runs } from '../context.ts'
import { type Governed, readGoverned } from './governed-file.ts'
import { type Policy, POLICY_FILE } from './policy.ts'

type Modes = Record<GuardRule, GuardMode>

const STRICT = Object.fromEntries(GUARD_RULES.map((rule) => [rule, 'strict'])) as Modes

/** The mode of the policy file that speaks for each rule. */
const POLICY_MODE: Record<GuardRule, keyof Policy['modes']> = {
  'locked-artifact': 'toolGuards',
  'host-record': 'toolGuards',
  'self-lock': 'toolGuards',
  'shell-write': 'toolGuards',
  'outside-worktree': 'toolGuards',
  'phase-order': 'preStep',
  tamper: 'tamper',
}

export function workspaceSettings({ ledger }: Runs, workspace: string): WorkspaceSettings {
  return {
    guard: { ...STRICT, ...readSetting<Modes>(ledger, `guard:${workspace}`) },
    unsandboxed: unsandboxedCommands(ledger, workspace),
  }
}

export function saveWorkspaceSettings(
  { ledger }: Runs,
  actor: Actor,
  workspace: string,
  { guard, unsandboxed }: WorkspaceSettings,
): void {
  requirePerson(actor, 'change the guard')
  ledger.change([], () => {
    writeSetting(ledger, 'runs', `guard:${workspace}`, guard)
    saveUnsandboxedCommands(ledger, workspace, unsandboxed)
  })
}

export function readPolicy(runs: Runs, workspace: string): Governed<Policy> {
  return readGoverned(runs, workspace, POLICY_FILE)
}

/** The person's settings, tightened by the policy file, and loosened by it only where they approved that. */
export function guardModes(
  runs: Runs,
  workspace: string,
  { accepted, present } = readPolicy(runs, workspace),
): Modes {
  const { guard } = workspaceSettings(runs, workspace)
  const modeOf = (rule: GuardRule): GuardMode => {
    const name = POLICY_MODE[rule]
    if (present?.modes[name] === 'strict') return 'strict'
    return guard[rule] === 'strict' && accepted?.modes[name] === 'advisory' ? 'advisory' : guard[rule]
  }
  return Object.fromEntries(GUARD_RULES.map((rule) => [rule, modeOf(rule)])) as Modes
}
