import type { RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { keyOf } from '../paths.ts'
import { usePromote } from '../queries.ts'
import { term } from '../vocabulary.ts'
import { t } from './messages.ts'

/** For a complete run: brings its worktree's code into the person's checkout, and says how that went. */
export function MergeOffer({ run }: { run: RunDetail }): ReactNode {
  const promote = usePromote(keyOf(run))
  if (promote.data) {
    const { baseMoved } = promote.data
    return (
      <Notice tone={baseMoved ? 'warn' : 'good'} icon="branch" alert title={t('merged')}>
        {baseMoved && `${t('baseMoved')}\n`}
        {t('worktreeKept', { id: run.id })}
      </Notice>
    )
  }
  if (!run.worktree) return null
  const button = (
    <Button variant="primary" busy={promote.isPending} onClick={() => promote.mutate()}>
      {t('merge')}
    </Button>
  )
  return (
    <div className="wb-stack">
      <Notice tone="info" icon="branch" title={term('unmerged')} actions={button}>
        {t('mergeText')}
      </Notice>
      <Failure error={promote.error} />
    </div>
  )
}
