import { PHASE } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import type { EvidenceItem, Finding, Review } from '@workbench/shared/runs'
import { neverStarted } from '../../evidence/witness-command.ts'
import { codeSpan } from '../../store/text.ts'
import { citedCommands } from '../format/claims.ts'
import { sameCommand } from '../format/commands.ts'
import { META_FILE } from '../format/records.ts'
import type { Inspection } from '../state/inspect.ts'

/** Phase 04 locks on the commands that it lists, so a suite that fails can be left off the list. */
function omittedFailures({ folder }: Inspection, newestFirst: readonly EvidenceItem[]): string[] {
  const tests = folder.artifacts.get(PHASE.tests)
  if (tests?.lock.state !== 'locked') return []
  const settled = citedCommands(tests.doc).map(({ value }) => value)
  return newestFirst.flatMap(({ check, standing }) => {
    if (!check || settled.some((command) => sameCommand(command, check.command))) return []
    settled.push(check.command)
    return standing === 'witnessed' && check.exitCode && !neverStarted(check.exitCode) ? check.command : []
  })
}

/** What the locks do not show, and a reader of the run should know. */
export function caveatsOf(
  inspection: Inspection,
  reviews: readonly Review[],
  evidence: readonly EvidenceItem[],
): Finding[] {
  const { run, records, statuses } = inspection
  const caveat = (file: string, rule: string, message: string): Finding[] => [
    { file, rule, severity: 'warning', message },
  ]
  const outdated =
    statuses.get(PHASE.review)!.state === 'locked' &&
    reviews.some(({ phase, standing }) => phase === PHASE.review && standing === 'outdated')
  return [
    ...omittedFailures(inspection, evidence).flatMap((command) =>
      caveat(PHASE.tests, 'omitted-failure', phrase('caveat.omitted', { command: codeSpan(command) })),
    ),
    ...(outdated ? caveat(PHASE.review, 'review-outdated', phrase('caveat.unreviewed')) : []),
    ...(run.key === null && records.meta
      ? caveat(META_FILE, 'other-ledger', phrase('caveat.otherLedger'))
      : []),
  ]
}
