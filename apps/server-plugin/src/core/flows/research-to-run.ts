import { WorkbenchError } from '@workbench/shared/errors'
import type { Linked } from '@workbench/shared/links'
import type { Person } from '../actor.ts'
import type { Research } from '../research/context.ts'
import { readRun, triesOf } from '../research/records.ts'
import { titleOf, toTsv } from '../research/report.ts'
import { runDetail } from '../research/views.ts'
import type { Runs } from '../runs/context.ts'
import { clip } from '../store/text.ts'
import { researchPlace } from './places.ts'
import { verifiedResult } from './research-result.ts'
import { becomeRun } from './seeded-run.ts'

const MEASUREMENTS = 'evidence/research/measurements.tsv'

/** The agent applies the winner itself, because strict TDD needs a check to fail on the code without it. */
export function runFromResearch(runs: Runs, research: Research, person: Person, id: string): Promise<Linked> {
  const record = readRun(runs.ledger, id)
  return becomeRun(runs, person, researchPlace(record), async () => {
    const result = await verifiedResult(record)
    if (!record.gain) throw new WorkbenchError('refused', `Research run ${id} kept no gain to take over.`)
    const kept = triesOf(runs.ledger, id).filter(({ state }) => state === 'kept')
    return {
      workspace: record.repository,
      title: titleOf(record),
      track: 'quick',
      request: [
        `Take over the winner of research run ${id}. Its objective: ${clip(record.objective, 2000)}`,
        `${result} Every try is in this run's ${MEASUREMENTS}. The ideas that were kept:`,
        ...kept.map(({ hypothesis }) => `- ${clip(hypothesis, 160)}`),
        'In phase 03, first see a check fail without the change. Then apply it with:',
        `git diff-tree -p --binary ${record.start} ${record.best!.commit} | git apply`,
      ].join('\n'),
      files: () => [{ path: MEASUREMENTS, content: toTsv(runDetail(research, id)) }],
    }
  })
}
