import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE } from '@workbench/shared/phases'
import type { StartPolishInput } from '@workbench/shared/polish-inputs'
import type { Person } from '../actor.ts'
import type { Polish } from '../polish/context.ts'
import { openSessionIn, type Session } from '../polish/records.ts'
import { resume } from '../polish/sessions.ts'
import { startPolish } from '../polish/start.ts'
import { latest, unitsIn } from '../polish/units.ts'
import type { Runs } from '../runs/context.ts'
import { readLock } from '../runs/format/lock-fields.ts'
import type { Run } from '../runs/registry.ts'
import { readBytes } from '../store/files.ts'
import { link, linksOf } from '../store/links.ts'
import { polishPlace, runAtPlace, runPlace } from './places.ts'
import { pictureOf } from './polish-pictures.ts'
import { addToRun } from './seeded-run.ts'

function isInQa({ dir }: Run): boolean {
  const record = readBytes(join(dir, PHASE.qa))
  return record !== undefined && readLock(record.toString('utf8')).state === 'draft'
}

/** The run whose manual QA a session was last opened for. */
export function runUnderQa(runs: Runs, session: Session): Run | undefined {
  const found = linksOf(runs.ledger, polishPlace(session).path).findLast(({ kind }) => kind === 'polished')
  return found && runAtPlace(runs, found)
}

/** Opens polish where the run's code is. Its edits change the code tree, which is what makes the checks stale. */
export async function polishForQa(
  runs: Runs,
  polish: Polish,
  person: Person,
  run: Run,
  input: StartPolishInput,
): Promise<Session> {
  if (!isInQa(run))
    throw new WorkbenchError('refused', `Run ${run.id} is not in manual QA: ${PHASE.qa} is no draft.`)
  const open = openSessionIn(runs.ledger, run.root)
  const session =
    open && (polish.runtimes.has(open.id) || latest(runs.ledger, open.id, 'number') > 0)
      ? resume(polish, open.id)
      : await startPolish(polish, person, { ...input, workspace: run.root, mainWorkspace: run.workspace })
  link(runs.ledger, runPlace(runs, run), 'polished', polishPlace(session))
  return session
}

/** Waits for Done, since until then a unit can be undone. A QA record that is locked takes no more evidence. */
export function keepPicturesForQa(runs: Runs, polish: Polish): void {
  const { ledger } = runs
  polish.onEnded = (session) => {
    const run = runUnderQa(runs, session)
    if (!run || !isInQa(run)) return
    const pictures = unitsIn(ledger, session.id, ['applied']).flatMap((unit) => [
      ...pictureOf(ledger, unit, 'before'),
      ...pictureOf(ledger, unit, 'after'),
    ])
    addToRun(runs, run, pictures)
  }
}
