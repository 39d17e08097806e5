/** The twelve artifacts of a run, in lock order. */
export const PHASES = [
  { file: '00-requirements.md', number: '00', title: 'Requirements' },
  { file: '00-worktree.md', number: '00', title: 'Worktree' },
  { file: '01-as-is.md', number: '01', title: 'As-Is' },
  { file: '01.5-root-cause.md', number: '01.5', title: 'Root Cause' },
  { file: '02-to-be-plan.md', number: '02', title: 'Plan' },
  { file: '03-implementation-summary.md', number: '03', title: 'Implementation' },
  { file: '03.5-code-review.md', number: '03.5', title: 'Code Review' },
  { file: '04-test-summary.md', number: '04', title: 'Tests' },
  { file: '05-manual-qa.md', number: '05', title: 'Manual QA' },
  { file: '06-decisions-update.md', number: '06', title: 'Decisions' },
  { file: '07-state-update.md', number: '07', title: 'State' },
  { file: '08-memory-impact.md', number: '08', title: 'Memory' },
] as const

export type PhaseFile = (typeof PHASES)[number]['file']

export const PHASE_FILES: readonly PhaseFile[] = PHASES.map((phase) => phase.file)

export const PHASE = {
  requirements: '00-requirements.md',
  worktree: '00-worktree.md',
  asIs: '01-as-is.md',
  rootCause: '01.5-root-cause.md',
  plan: '02-to-be-plan.md',
  implementation: '03-implementation-summary.md',
  review: '03.5-code-review.md',
  tests: '04-test-summary.md',
  qa: '05-manual-qa.md',
  decisions: '06-decisions-update.md',
  state: '07-state-update.md',
  memory: '08-memory-impact.md',
} as const satisfies Record<string, PhaseFile>

export const OPTIONAL_PHASES: readonly PhaseFile[] = [PHASE.rootCause, PHASE.review]
export const LATE_PHASES: readonly PhaseFile[] = [PHASE.decisions, PHASE.state, PHASE.memory]

export const TRACK_NAMES = ['quick', 'feature', 'bugfix', 'audit'] as const
export type Track = (typeof TRACK_NAMES)[number]

const without = (...left: PhaseFile[]): PhaseFile[] => PHASE_FILES.filter((file) => !left.includes(file))

/** The phases of each track. Every track keeps the tests and the person's sign-off. */
export const TRACKS: Record<Track, readonly PhaseFile[]> = {
  quick: [PHASE.requirements, PHASE.worktree, PHASE.implementation, PHASE.tests, PHASE.qa],
  feature: without(PHASE.rootCause),
  bugfix: PHASE_FILES,
  audit: without(PHASE.rootCause, PHASE.plan, PHASE.implementation),
}

export function isPhaseFile(file: string): file is PhaseFile {
  return (PHASE_FILES as readonly string[]).includes(file)
}

export function phaseIndex(file: PhaseFile): number {
  return PHASE_FILES.indexOf(file)
}

export function phaseLabel(file: string): string {
  const phase = PHASES.find((each) => each.file === file)
  return phase ? `${phase.number} ${phase.title}` : file
}
