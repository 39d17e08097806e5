import type { ReactNode } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import type { RunKey } from '../paths.ts'
import { useRecheck } from '../queries.ts'
import { t } from '../run/messages.ts'

/** Beside a sign-off whose checks an edit has made stale, so that the person need not leave it. */
export function RecheckOffer(run: RunKey): ReactNode {
  const recheck = useRecheck(run)
  const button = (
    <Button variant="primary" icon="refresh" busy={recheck.isPending} onClick={() => recheck.mutate()}>
      {t('recheck')}
    </Button>
  )
  return (
    <>
      <Notice tone="warn" actions={button}>
        {t('next.recheck')}
      </Notice>
      <Failure error={recheck.error} />
    </>
  )
}
