import { PHASE, type PhaseFile } from '@workbench/shared/phases'

/** What each role is asked to find out. */
export const ROLE_QUESTIONS = {
  'code-reviewer': [
    'Does the code do what each requirement asks, edge cases and errors included?',
    'Does it change anything that was not asked for, or break a caller?',
    'Would the tests fail without the change? Do they assert behaviour?',
  ],
  analyst: [
    'Is each statement about the present code true? Check it against the files.',
    'Is each requirement testable, and is any part of the request left out?',
  ],
  planner: [
    'Would these steps meet every requirement, and nothing beyond them?',
    'Where the work departs from the plan, is that stated and justified?',
  ],
  tester: [
    'Does a witnessed check cover each requirement, on the present code?',
    'Could a cited command pass while the feature is broken, or hide its exit code?',
  ],
  'memory-auditor': [
    'Do the decisions, state and memory files say what this run did, and no more?',
    'Does any of them now contradict the code?',
  ],
} as const

export type Role = keyof typeof ROLE_QUESTIONS
export const ROLES = Object.keys(ROLE_QUESTIONS) as [Role, ...Role[]]

/** The roles that suit each phase. The first reviews it alone; all of them make its audit team. */
export const PHASE_ROLES: Record<PhaseFile, [Role, ...Role[]]> = {
  [PHASE.requirements]: ['analyst', 'tester'],
  [PHASE.worktree]: ['analyst', 'tester'],
  [PHASE.asIs]: ['analyst', 'code-reviewer'],
  [PHASE.rootCause]: ['analyst', 'code-reviewer'],
  [PHASE.plan]: ['planner', 'analyst', 'tester'],
  [PHASE.implementation]: ['code-reviewer', 'planner', 'tester'],
  [PHASE.review]: ['code-reviewer', 'planner', 'tester'],
  [PHASE.tests]: ['tester', 'code-reviewer'],
  [PHASE.qa]: ['tester', 'analyst'],
  [PHASE.decisions]: ['memory-auditor', 'analyst'],
  [PHASE.state]: ['memory-auditor', 'analyst'],
  [PHASE.memory]: ['memory-auditor', 'analyst'],
}
