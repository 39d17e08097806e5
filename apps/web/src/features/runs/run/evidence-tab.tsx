import type { EvidenceItem, RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Page, Section } from '../../../ui/layout.tsx'
import { Failure } from '../../../ui/notice.tsx'
import { Screenshot } from '../../../ui/screenshot.tsx'
import { Empty } from '../../../ui/states.tsx'
import { EvidenceList, StandingBadge } from '../parts/evidence.tsx'
import { keyOf, type RunKey } from '../paths.ts'
import { useRecheck, useRunBytes } from '../queries.ts'
import { term } from '../vocabulary.ts'
import { t } from './messages.ts'

function RunScreenshot({ run, item }: { run: RunKey; item: EvidenceItem }): ReactNode {
  const bytes = useRunBytes(run, item.file ?? item.label)
  return <Screenshot name={item.label} bytes={bytes} badge={<StandingBadge standing={item.standing} />} />
}

function Checks({ run, items }: { run: RunDetail; items: EvidenceItem[] }): ReactNode {
  const recheck = useRecheck(keyOf(run))
  const button = run.state !== 'complete' && !run.abandoned && (
    <Button
      variant={run.next.kind === 'recheck' ? 'primary' : 'outline'}
      icon="refresh"
      busy={recheck.isPending || run.runningCheck !== null}
      onClick={() => recheck.mutate()}
    >
      {t('recheck')}
    </Button>
  )
  return (
    <Section title={term('checks')} actions={button}>
      <Failure error={recheck.error} />
      <EvidenceList run={keyOf(run)} items={items} />
    </Section>
  )
}

export function EvidenceTab({ run }: { run: RunDetail }): ReactNode {
  if (run.evidence.length === 0)
    return <Empty icon="terminal" title={t('noEvidence')} text={t('noEvidenceText')} />
  const { check, screenshot, file } = Object.groupBy(run.evidence, ({ kind }) =>
    kind === 'command' ? 'check' : kind,
  )
  return (
    <Page>
      {check && <Checks run={run} items={check} />}
      {screenshot && (
        <Section title={term('screenshots')} count={screenshot.length}>
          <div className="wb-gallery">
            {screenshot.map((item) => (
              <RunScreenshot key={item.label} run={keyOf(run)} item={item} />
            ))}
          </div>
        </Section>
      )}
      {file && (
        <Section title={t('files')} count={file.length}>
          <EvidenceList run={keyOf(run)} items={file} />
        </Section>
      )}
    </Page>
  )
}
