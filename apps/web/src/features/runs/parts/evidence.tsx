import { type Check, passed } from '@workbench/shared/evidence'
import type { EvidenceItem, Standing } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Badge, type Tone, ToneIcon } from '../../../ui/badge.tsx'
import { Card, Disclosure } from '../../../ui/layout.tsx'
import { PlainText } from '../../../ui/plain-text.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { formatDuration, Time } from '../../../ui/time.tsx'
import type { RunKey } from '../paths.ts'
import { useRunText } from '../queries.ts'
import { term } from '../vocabulary.ts'

const STANDING_TONES: Record<Standing, Tone> = { witnessed: 'info', stale: 'warn', claimed: 'neutral' }

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  return (
    <Badge tone={STANDING_TONES[standing]} title={term(`${standing}.hint`)}>
      {term(standing)}
    </Badge>
  )
}

export function checkResult({ exitCode, treeChanged }: Check): string {
  if (exitCode === null) return term('stopped')
  if (exitCode !== 0) return term('exited', { code: exitCode })
  return term(treeChanged ? 'codeChanged' : 'passed')
}

/** Only a pass on the present code is green. */
function ResultIcon({ item: { check, kind, standing } }: { item: EvidenceItem }): ReactNode {
  if (!check) return <ToneIcon tone="neutral" icon={kind === 'command' ? 'terminal' : 'file'} />
  if (!passed(check)) return <ToneIcon tone="bad" icon="failed" />
  return <ToneIcon tone={standing === 'witnessed' ? 'good' : 'neutral'} icon="passed" />
}

function Log({ run, file }: { run: RunKey; file: string }): ReactNode {
  return <Loaded query={useRunText(run, file)}>{(text) => <PlainText text={text} />}</Loaded>
}

function EvidenceRow({ run, item }: { run: RunKey; item: EvidenceItem }): ReactNode {
  const { check, label, standing } = item
  const file = item.file ?? check?.log
  const summary = (
    <>
      <ResultIcon item={item} />
      <span className="wb-grow wb-mono wb-truncate" title={label}>
        {label}
      </span>
      {check && (
        <small>
          {checkResult(check)} · {formatDuration(check.durationMs)} · <Time at={check.startedAt} />
        </small>
      )}
      <StandingBadge standing={standing} />
    </>
  )
  return (
    <Disclosure summary={summary}>
      {standing !== 'witnessed' && <small>{term(`${standing}.hint`)}</small>}
      {file ? <Log run={run} file={file} /> : <PlainText text={label} />}
    </Disclosure>
  )
}

/** Of items that come newest first, the first for each command or file. */
export function latestOf(items: EvidenceItem[]): EvidenceItem[] {
  return items.filter((item, index) => items.findIndex(({ label }) => label === item.label) === index)
}

/** Checks, commands and files, each opening to its log. Earlier runs of a command are folded away. */
export function EvidenceList({ run, items }: { run: RunKey; items: EvidenceItem[] }): ReactNode {
  const latest = latestOf(items)
  const earlier = items.filter((item) => !latest.includes(item))
  const row = (item: EvidenceItem): ReactNode => (
    <EvidenceRow key={item.check?.id ?? item.label} run={run} item={item} />
  )
  return (
    <Card rows>
      {latest.map(row)}
      {earlier.length > 0 && (
        <Disclosure
          summary={<span className="wb-muted">{term('earlierChecks', { count: earlier.length })}</span>}
        >
          <Card rows>{earlier.map(row)}</Card>
        </Disclosure>
      )}
    </Card>
  )
}
