import { PHASE, type PhaseFile, phaseLabel } from '@workbench/shared/phases'
import { codeSpan } from '../../store/text.ts'
import type { RunFolder } from '../format/run-folder.ts'
import { CURRENT_PROFILE, isAudited } from '../format/standard.ts'
import { auditSections, inputsOf } from './audit.ts'
import type { Draft, TemplateFacts } from './facts.ts'
import { ask, blockQuote, citeInRun, renderPage } from './markup.ts'
import { TEMPLATES } from './phases.ts'
import { perRequirement } from './requirement-rows.ts'

export { carryOver } from './carry-over.ts'
export { controlPlaneFiles } from './control-plane/index.ts'
export type { TemplateFacts } from './facts.ts'

/** A phase's first text: all that the host knows, and a mark for each thing that the author must write. */
export function phaseTemplate(file: PhaseFile, run: RunFolder, facts: TemplateFacts): string {
  const draft: Draft = { ...facts, phase: file, run }
  const template = TEMPLATES[file]
  const quick = facts.track === 'quick'
  const page = {
    runId: facts.runId,
    file,
    label: phaseLabel(file),
    scope: template.scope,
    todo: template.todo,
  }
  const sections = template.sections(draft)
  if (file === PHASE.requirements) {
    const fields = quick ? [] : [`Workflow version: ${codeSpan(CURRENT_PROFILE)}`]
    return renderPage({ ...page, fields, inputs: ["The person's request"], title: facts.title, sections })
  }
  const traced = perRequirement(draft)
  return renderPage({
    ...page,
    inputs: inputsOf(draft),
    sections: {
      ...sections,
      Traceability: sections.Traceability ?? (traced.length ? traced : 'This applies to every requirement.'),
      ...(!quick && isAudited(file, CURRENT_PROFILE) && auditSections(draft)),
    },
    done: quick && file === PHASE.worktree,
  })
}

/** `file` is the addendum's path within the run folder. */
export function addendumTemplate(file: string, amends: PhaseFile, run: RunFolder, reason: string): string {
  return renderPage({
    runId: run.id,
    file,
    label: `${phaseLabel(amends)} addendum`,
    inputs: [citeInRun(run.id, amends)],
    scope: `Amends ${codeSpan(amends)}, which stays as it was locked.`,
    todo: ['State the correction and what follows from it'],
    sections: {
      Reason: reason.trim() ? blockQuote(reason) : ask('what the locked phase got wrong or left out'),
      Amendment: ask('what holds in its place'),
      Impact: ask('the requirements, files and later phases that this affects'),
    },
  })
}
