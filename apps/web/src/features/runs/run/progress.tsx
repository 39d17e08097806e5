import type { RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Spinner } from '../../../ui/icon.tsx'
import { Failure } from '../../../ui/notice.tsx'
import { keyOf } from '../paths.ts'
import { useCancel } from '../queries.ts'
import { t } from './messages.ts'

function activityOf({ runningCheck, reviews }: RunDetail): string | undefined {
  if (runningCheck) return t('checking', { command: runningCheck })
  return reviews.some(({ standing }) => standing === 'running') ? t('reviewing') : undefined
}

/** The check or review that runs now, whoever started it. */
export function Progress({ run }: { run: RunDetail }): ReactNode {
  const cancel = useCancel(keyOf(run))
  const activity = activityOf(run)
  if (!activity) return null
  return (
    <>
      <div className="wb-notice wb-progress" data-tone="info" role="status">
        <Spinner />
        <span className="wb-grow wb-truncate">{activity}</span>
        <div className="wb-row">
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            {t('cancel')}
          </Button>
        </div>
      </div>
      <Failure error={cancel.error} />
    </>
  )
}
