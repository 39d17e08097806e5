import { PHASE, type PhaseFile, phaseIndex } from '@workbench/shared/phases'
import { codeSpan } from '../../store/text.ts'
import { DECISIONS_FILE, diffBasisFields, ownedFiles, STATE_FILE } from '../format/diff-scope.ts'
import { inputAddenda, inputPhases } from '../format/inputs.ts'
import { citation } from '../format/run-folder.ts'
import { STANDARD } from '../format/standard.ts'
import type { Draft } from './facts.ts'
import { ask, bullets, cite, citeAll, citeInRun, type Sections } from './markup.ts'
import { completion } from './requirement-rows.ts'

function addendaOf({ run, phase, runId }: Draft): string[] {
  const inputs = [...new Set([PHASE.requirements, ...inputPhases(run, phase)])]
  return inputAddenda(run, phase, inputs).map((file) => citeInRun(runId, file))
}

/** The requirements, the phases that this one builds on, and their addenda. */
export function inputsOf(draft: Draft): string[] {
  const phases = new Set([PHASE.requirements, ...inputPhases(draft.run, draft.phase)])
  return [...[...phases].map((file) => citeInRun(draft.runId, file)), ...addendaOf(draft)]
}

export function diffBasisLines({ git }: Draft): string[] {
  return Object.entries(diffBasisFields(git.baseline)).map(([name, value]) => `- ${name}: ${codeSpan(value)}`)
}

const EDITED_IN: Partial<Record<PhaseFile, string[]>> = {
  [PHASE.decisions]: [DECISIONS_FILE],
  [PHASE.state]: [STATE_FILE],
}

function filesToAudit({ phase, changedFiles }: Draft): string[] {
  return ownedFiles(phase, [...new Set([...changedFiles, ...(EDITED_IN[phase] ?? [])])])
}

function diffAudit(draft: Draft): string[] {
  const files = filesToAudit(draft).map(cite)
  // The implementation's file is made before its code is.
  if (draft.phase === PHASE.implementation) files.push(ask('every file that you changed, in backticks'))
  return [...diffBasisLines(draft), `- Changed files:${files.length ? '' : ' none'}`, ...bullets(files, '  ')]
}

function context(): string[] {
  return bullets([
    `Audit Execution Mode: ${ask('subagent, after calling recursive_review; self-audit only if it could not run')}`,
    'Subagent Availability: `available`',
    'Subagent Capability Probe: The host can start an independent reviewer.',
    'Delegation Decision Basis: Independent review is the default.',
    `Delegation Override Reason: ${ask('none, or why this is a self-audit')}`,
    'Audit Inputs Provided: This file, its inputs and the diff from the baseline.',
  ])
}

function verification(draft: Draft): string[] {
  const built = phaseIndex(draft.phase) >= phaseIndex(PHASE.implementation)
  // The code review reads the phases before it, not its own file.
  const read =
    draft.phase === PHASE.review
      ? (inputPhases(draft.run, draft.phase).at(-1) ?? PHASE.requirements)
      : draft.phase
  const checked = citeAll([citation(draft.runId, read), ...(built ? filesToAudit(draft) : [])])
  return bullets([
    `Reviewed Action Records: ${ask('the record paths that recursive_review gave, in backticks; or none')}`,
    `Main-Agent Verification Performed: ${ask('how you checked the findings yourself')} (${checked})`,
    `Acceptance Decision: ${ask('accepted, partially accepted or rejected; none without a record')}`,
    'Refresh Handling: An edit after the verdict voids it, and the same reviewer checks again.',
    `Repair Performed After Verification: ${ask('what you repaired, or none')}`,
  ])
}

function priorEvidence({ phase, run, runId }: Draft): Sections {
  if (!STANDARD[phase].priorEvidence) return {}
  const body =
    phase === PHASE.asIs
      ? ask(
          'the earlier runs and memory notes that you read, as paths in backticks; or "None, because" and the reason',
        )
      : bullets([citeInRun(runId, inputPhases(run, phase).at(-1) ?? PHASE.requirements)])
  return { 'Prior Recursive Evidence Reviewed': body }
}

export function auditSections(draft: Draft): Sections {
  return {
    ...priorEvidence(draft),
    'Audit Context': context(),
    'Effective Inputs Re-read': bullets(inputsOf(draft)),
    'Earlier Phase Reconciliation': bullets([
      ask('where this phase departs from its inputs, or that it agrees'),
      ...addendaOf(draft),
    ]),
    'Subagent Contribution Verification': verification(draft),
    'Worktree Diff Audit': diffAudit(draft),
    'Gaps Found': ask('the gaps still open; "None." once all are repaired'),
    'Repair Work Performed': ask('what the audit made you repair, or "None."'),
    'Requirement Completion Status': completion(draft),
    'Audit Verdict': 'Audit: FAIL',
  }
}
