import { basename } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Linked } from '@workbench/shared/links'
import { PHASE } from '@workbench/shared/phases'
import type { Person } from '../actor.ts'
import { residualUnits } from '../polish/done.ts'
import { findSession } from '../polish/records.ts'
import { placeText, type Unit } from '../polish/units.ts'
import type { Runs } from '../runs/context.ts'
import { citeInRun, oneLine } from '../runs/templates/markup.ts'
import { requireArtifact, type Work } from '../runs/work.ts'
import type { FileChange } from '../store/journal.ts'
import type { Ledger } from '../store/ledger.ts'
import { clip } from '../store/text.ts'
import { polishPlace } from './places.ts'
import { pictureOf } from './polish-pictures.ts'
import { runUnderQa } from './qa-polish.ts'
import { becomeRun } from './seeded-run.ts'

const MAX_REQUEST_CHARS = 8000

function requirementFiles(ledger: Ledger, work: Work, units: Unit[]): FileChange[] {
  const pictures = units.map((unit) => pictureOf(ledger, unit, 'before'))
  const rows = units.flatMap(({ statement, places }, index) => [
    `- R${index + 1}: ${oneLine(statement)}`,
    ...places.map((place) => `  - Where: ${oneLine(placeText(place))}`),
    ...pictures[index]!.map(({ path }) => `  - Picture: ${citeInRun(work.run.id, path)}`),
  ])
  const template = requireArtifact(work, PHASE.requirements).source
  const content = template.replace(/^- R1: .*$/m, () => rows.join('\n'))
  return [...pictures.flat(), { path: PHASE.requirements, content }]
}

/** The feature track, since what polish leaves is mostly what was too large for it. */
export function runFromResidual(runs: Runs, person: Person, polishId: string): Promise<Linked> {
  const { ledger } = runs
  const session = findSession(ledger, polishId)
  return becomeRun(runs, person, polishPlace(session), async () => {
    if (!session.outcome?.residual) {
      const cause = session.outcome ? 'left nothing undone' : 'is still open. Finish it first, with Done'
      throw new WorkbenchError('refused', `This polish session ${cause}.`)
    }
    // A session that was opened for QA works in that run's worktree, which is no place for another run.
    const { workspace } = runUnderQa(runs, session) ?? session
    return {
      workspace,
      title: `Finish the polish of ${basename(workspace)}`,
      track: 'feature',
      request: `Do what a polish session left undone. Each item is already a requirement in ${PHASE.requirements}.\n\n${clip(session.outcome.residual, MAX_REQUEST_CHARS)}`,
      files: (work) => requirementFiles(ledger, work, residualUnits(ledger, polishId)),
    }
  })
}
