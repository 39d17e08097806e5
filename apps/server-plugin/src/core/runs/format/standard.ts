import { LATE_PHASES, PHASE, type PhaseFile } from '@workbench/shared/phases'
import type { Profile } from '@workbench/shared/runs'
import { type Document, fieldOf } from './document.ts'

export const CURRENT_PROFILE: Profile = 'recursive-mode-audit-v2'
export const NAMED_PROFILES: readonly Profile[] = [
  CURRENT_PROFILE,
  'recursive-mode-audit-v1',
  'memory-phase8',
]

export function profileOf(requirements: Document | undefined, exists: (file: PhaseFile) => boolean): Profile {
  const named = fieldOf(requirements?.lines, 'Workflow version')?.value.toLowerCase()
  const fallback = LATE_PHASES.some(exists) ? 'memory-phase8' : 'legacy'
  return NAMED_PROFILES.find((profile) => profile === named) ?? fallback
}

export function isStrict(profile: Profile): boolean {
  return profile.startsWith('recursive-mode-audit')
}

interface PhaseStandard {
  headings: string[]
  /** Headings that only the current profile has. */
  current?: string[]
  audited?: true
  priorEvidence?: true
  /** The phases whose artifacts and addenda it must list as inputs. */
  inputs: PhaseFile[] | 'all-earlier'
}

export const STANDARD: Record<PhaseFile, PhaseStandard> = {
  [PHASE.requirements]: { headings: ['Requirements', 'Out of Scope', 'Constraints'], inputs: [] },
  [PHASE.worktree]: {
    headings: [
      'Directory Selection',
      'Safety Verification',
      'Worktree Creation',
      'Main Branch Protection',
      'Project Setup',
      'Test Baseline Verification',
      'Worktree Context',
      'Diff Basis For Later Audits',
    ],
    inputs: [PHASE.requirements],
  },
  [PHASE.asIs]: {
    headings: [
      'Reproduction Steps (Novice-Runnable)',
      'Current Behavior by Requirement',
      'Relevant Code Pointers',
      'Known Unknowns',
      'Evidence',
    ],
    current: ['Source Requirement Inventory'],
    audited: true,
    priorEvidence: true,
    inputs: [PHASE.requirements],
  },
  [PHASE.rootCause]: {
    headings: [
      'Error Analysis',
      'Reproduction Verification',
      'Recent Changes Analysis',
      'Evidence Gathering (Multi-Layer if applicable)',
      'Data Flow Trace',
      'Pattern Analysis',
      'Hypothesis Testing',
      'Root Cause Summary',
    ],
    audited: true,
    inputs: [PHASE.asIs],
  },
  [PHASE.plan]: {
    headings: [
      'Planned Changes by File',
      'Implementation Steps',
      'Testing Strategy',
      'Playwright Plan (if applicable)',
      'Manual QA Scenarios',
      'Idempotence and Recovery',
      'Implementation Sub-phases',
    ],
    current: ['Requirement Mapping', 'Plan Drift Check'],
    audited: true,
    priorEvidence: true,
    inputs: [PHASE.requirements, PHASE.asIs, PHASE.rootCause],
  },
  [PHASE.implementation]: {
    headings: ['Changes Applied', 'TDD Compliance Log', 'Plan Deviations', 'Implementation Evidence'],
    audited: true,
    inputs: [PHASE.plan],
  },
  [PHASE.review]: {
    headings: [
      'Review Scope',
      'Plan Alignment Assessment',
      'Code Quality Assessment',
      'Issues Found',
      'Verdict',
      'Review Metadata',
    ],
    audited: true,
    inputs: [PHASE.plan, PHASE.implementation],
  },
  [PHASE.tests]: {
    headings: [
      'Pre-Test Implementation Audit',
      'Environment',
      'Execution Mode',
      'Commands Executed (Exact)',
      'Results Summary',
      'Evidence and Artifacts',
      'Failures and Diagnostics (if any)',
      'Flake/Rerun Notes',
    ],
    audited: true,
    priorEvidence: true,
    inputs: [PHASE.plan, PHASE.implementation, PHASE.review],
  },
  [PHASE.qa]: {
    headings: ['QA Execution Record', 'QA Scenarios and Results', 'Evidence and Artifacts', 'User Sign-Off'],
    inputs: [PHASE.plan],
  },
  [PHASE.decisions]: {
    headings: ['Decisions Changes Applied', 'Rationale', 'Resulting Decision Entry'],
    audited: true,
    inputs: 'all-earlier',
  },
  [PHASE.state]: {
    headings: ['State Changes Applied', 'Rationale', 'Resulting State Summary'],
    audited: true,
    priorEvidence: true,
    inputs: [PHASE.decisions],
  },
  [PHASE.memory]: {
    headings: [
      'Diff Basis',
      'Changed Paths Review',
      'Affected Memory Docs',
      'Run-Local Skill Usage Capture',
      'Skill Memory Promotion Review',
      'Uncovered Paths',
      'Router and Parent Refresh',
      'Final Status Summary',
    ],
    audited: true,
    priorEvidence: true,
    inputs: 'all-earlier',
  },
}

const AUDIT_HEADINGS = [
  'Audit Context',
  'Effective Inputs Re-read',
  'Earlier Phase Reconciliation',
  'Subagent Contribution Verification',
  'Worktree Diff Audit',
  'Gaps Found',
  'Repair Work Performed',
  'Requirement Completion Status',
  'Audit Verdict',
]

/** `phase` is null for an addendum. */
export function isAudited(phase: PhaseFile | null, profile: Profile): boolean {
  return phase !== null && isStrict(profile) && STANDARD[phase].audited === true
}

export function requiredHeadings(phase: PhaseFile | null, profile: Profile): string[] {
  const standard = phase ? STANDARD[phase] : undefined
  return [
    'TODO',
    ...(standard?.headings ?? []),
    ...(profile === CURRENT_PROFILE ? (standard?.current ?? []) : []),
    ...(phase && phase !== PHASE.requirements ? ['Traceability'] : []),
    ...(standard?.priorEvidence && isStrict(profile) ? ['Prior Recursive Evidence Reviewed'] : []),
    ...(isAudited(phase, profile) ? AUDIT_HEADINGS : []),
    'Coverage Gate',
    'Approval Gate',
  ]
}

/** The gates that verification looks for. */
export function requiredGates(phase: PhaseFile | null, profile: Profile): string[] {
  return ['Coverage', 'Approval', ...(isAudited(phase, profile) ? ['Audit'] : [])]
}

export const HEADER_FIELDS = ['Run', 'Phase', 'Status', 'Inputs', 'Outputs', 'Scope note']

/** The section in which each gate's line belongs. */
export const GATE_SECTIONS: Record<string, string> = {
  'TDD Compliance': 'TDD Compliance Log',
  Audit: 'Audit Verdict',
  Coverage: 'Coverage Gate',
  Approval: 'Approval Gate',
}

/** Opens each mark that a template leaves for the author. */
export const PLACEHOLDER = '[[FILL'

export const MEMORY_DIR = '.recursive/memory'
export const MEMORY_FOLDERS = [
  'domains',
  'patterns',
  'incidents',
  'episodes',
  'archive',
  'training',
  'skills/availability',
  'skills/usage',
  'skills/issues',
  'skills/patterns',
]

export const SKILL_USAGE_FIELDS = [
  'Available Skills',
  'Skills Sought',
  'Skills Attempted',
  'Skills Used',
  'Worked Well',
  'Issues Encountered',
  'Future Guidance',
  'Promotion Candidates',
]

export const SKILL_PROMOTION_FIELDS = [
  'Durable Skill Lessons Promoted',
  'Generalized Guidance Updated',
  'Run-Local Observations Left Unpromoted',
  'Promotion Decision Rationale',
]
