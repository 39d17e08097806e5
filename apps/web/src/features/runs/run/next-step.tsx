import { isPhaseFile } from '@workbench/shared/phases'
import type { NextKind, RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { decisionPath, navigate } from '../../../lib/route.ts'
import type { Tone } from '../../../ui/badge.tsx'
import { Button } from '../../../ui/button.tsx'
import type { IconName } from '../../../ui/icon.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { nextActionText } from '../parts/run-badges.tsx'
import { keyOf, runPath } from '../paths.ts'
import { useRecheck, useUpdateRun } from '../queries.ts'
import { phaseName } from '../vocabulary.ts'
import { t } from './messages.ts'

const LOOKS: Record<NextKind, { tone: Tone; icon: IconName }> = {
  write: { tone: 'neutral', icon: 'arrow' },
  relock: { tone: 'warn', icon: 'lock' },
  recheck: { tone: 'warn', icon: 'refresh' },
  'sign-again': { tone: 'warn', icon: 'pencil' },
  decide: { tone: 'info', icon: 'inbox' },
  repair: { tone: 'bad', icon: 'warning' },
  'none-complete': { tone: 'good', icon: 'passed' },
  'none-abandoned': { tone: 'neutral', icon: 'blocked' },
}

/** What the run needs now, with the one button that does it or leads there. */
export function NextStep({ run }: { run: RunDetail }): ReactNode {
  const { kind, file } = run.next
  const recheck = useRecheck(keyOf(run))
  const update = useUpdateRun(keyOf(run))
  const waiting = run.decisions.find(({ status }) => status === 'open')

  const action = (): ReactNode => {
    if (kind === 'none-abandoned') {
      return (
        <Button busy={update.isPending} onClick={() => update.mutate({ abandoned: false })}>
          {t('resume')}
        </Button>
      )
    }
    if (kind === 'recheck') {
      const busy = recheck.isPending || run.runningCheck !== null
      return (
        <Button variant="primary" icon="refresh" busy={busy} onClick={() => recheck.mutate()}>
          {t('recheck')}
        </Button>
      )
    }
    if (waiting)
      return (
        <Button variant="primary" onClick={() => navigate(decisionPath(waiting.id))}>
          {t('openInReview')}
        </Button>
      )
    return (
      file && (
        <Button onClick={() => navigate(runPath(keyOf(run), file))}>
          {isPhaseFile(file) ? t('openPhase', { phase: phaseName(file) }) : t('openFile')}
        </Button>
      )
    )
  }

  return (
    <div className="wb-stack" role="group" aria-label={t('next')}>
      <Notice {...LOOKS[kind]} title={nextActionText(run.next)} actions={action()}>
        {kind === 'write' && !run.sessionId ? t('noAgent') : t(`next.${kind}`)}
      </Notice>
      <Failure error={recheck.error ?? update.error} />
    </div>
  )
}
