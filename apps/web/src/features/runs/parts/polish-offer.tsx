import type { ReactNode } from 'react'
import { navigate } from '../../../lib/route.ts'
import { Button } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import type { RunKey } from '../paths.ts'
import { term } from '../vocabulary.ts'

/** Leads from manual QA to Polish, on the run's own code. */
export function PolishOffer({ workspace, runId }: RunKey): ReactNode {
  const button = (
    <Button onClick={() => navigate(['polish', 'qa', workspace, runId])}>{term('polish')}</Button>
  )
  return (
    <Notice tone="neutral" icon="sparkle" actions={button}>
      {term('polishText')}
    </Notice>
  )
}
