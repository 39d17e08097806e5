import type { Linked } from '@workbench/shared/links'
import { originOf, type Session } from '../polish/records.ts'
import type { RunRecord } from '../research/records.ts'
import { titleOf } from '../research/report.ts'
import type { Runs } from '../runs/context.ts'
import { runRef } from '../runs/questions.ts'
import { type Run, runAt } from '../runs/registry.ts'

export function runPlace(runs: Runs, run: Run): Linked {
  return { path: ['runs', run.workspace, run.id], label: runRef(runs, run).title }
}

export function runAtPlace({ ledger }: Runs, { path: [, workspace, id] }: Linked): Run {
  return runAt(ledger, workspace!, id!)
}

export function researchPlace(research: RunRecord): Linked {
  return { path: ['research', research.id], label: titleOf(research) }
}

export function polishPlace(session: Session): Linked {
  return { path: ['polish', session.id], label: originOf(session).label }
}
