import type { RunRef } from '@workbench/shared/run-decisions'
import type { ReactNode } from 'react'
import { hrefOf } from '../../../lib/route.ts'
import { Badge } from '../../../ui/badge.tsx'
import { TrackBadge, UnattendedBadge } from '../parts/run-badges.tsx'
import { runPath } from '../paths.ts'
import { t } from './messages.ts'

/** The run that a decision comes from, followed by any facts that sum the decision up. */
export function RunLine({ run, children }: { run: RunRef; children?: ReactNode }): ReactNode {
  return (
    <div className="wb-row wb-wrap wb-run-line">
      <a className="wb-row" href={hrefOf(runPath(run))} title={run.runId}>
        <Badge tone="info" icon="board">
          {t('openRun')}
        </Badge>
      </a>
      <TrackBadge track={run.track} />
      {run.unattended && <UnattendedBadge />}
      {children}
    </div>
  )
}
