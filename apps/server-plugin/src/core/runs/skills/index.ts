import { PHASE, PHASE_FILES, PHASES, type PhaseFile, phaseIndex } from '@workbench/shared/phases'
import asIs from './as-is.md?raw'
import codeReview from './code-review.md?raw'
import decisions from './decisions.md?raw'
import implementation from './implementation.md?raw'
import manualQa from './manual-qa.md?raw'
import memory from './memory.md?raw'
import overview from './overview.md?raw'
import plan from './plan.md?raw'
import requirements from './requirements.md?raw'
import rootCause from './root-cause.md?raw'
import state from './state.md?raw'
import tests from './tests.md?raw'
import worktree from './worktree.md?raw'

export interface Skill {
  name: string
  /** Sent with every request, so it stays short. */
  description: string
  content: string
}

const PHASE_SKILLS: Record<PhaseFile, Omit<Skill, 'name'>> = {
  [PHASE.requirements]: { description: 'Run phase 00: requirements', content: requirements },
  [PHASE.worktree]: { description: 'Run phase 00: checkout and baseline', content: worktree },
  [PHASE.asIs]: { description: 'Run phase 01: present behaviour', content: asIs },
  [PHASE.rootCause]: { description: 'Run phase 01.5: cause of a fault', content: rootCause },
  [PHASE.plan]: { description: 'Run phase 02: the plan', content: plan },
  [PHASE.implementation]: { description: 'Run phase 03: test first, then code', content: implementation },
  [PHASE.review]: { description: 'Run phase 03.5: review and repair', content: codeReview },
  [PHASE.tests]: { description: 'Run phase 04: witnessed tests', content: tests },
  [PHASE.qa]: { description: 'Run phase 05: QA and sign-off', content: manualQa },
  [PHASE.decisions]: { description: 'Run phase 06: DECISIONS.md', content: decisions },
  [PHASE.state]: { description: 'Run phase 07: STATE.md', content: state },
  [PHASE.memory]: { description: 'Run phase 08: memory notes', content: memory },
}

/** The name of a phase's skill. */
export function skillFor(file: PhaseFile): string {
  return `recursive-${PHASES[phaseIndex(file)]!.title.toLowerCase().replaceAll(' ', '-')}`
}

export const RUN_SKILLS: Skill[] = [
  {
    name: 'recursive',
    description: 'Take a code change through locked phases with evidence',
    content: overview,
  },
  ...PHASE_FILES.map((file) => ({ name: skillFor(file), ...PHASE_SKILLS[file] })),
]
