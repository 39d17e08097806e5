import type { ReactNode } from 'react'
import { useDecide, useDecision } from '../../../lib/queries.ts'
import { decisionPath, navigate } from '../../../lib/route.ts'
import { Button } from '../../../ui/button.tsx'
import { DiffView } from '../../../ui/diff/diff-view.tsx'
import { Card, Disclosure } from '../../../ui/layout.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { toast } from '../../../ui/toast.tsx'
import { t } from './messages.ts'

export function TamperBanner({ id }: { id: string }): ReactNode {
  const { data: decision, error } = useDecision(id)
  const decide = useDecide(id)
  if (decision?.kind !== 'tamper' || !decision.subject) return <Failure error={error} />
  const { files } = decision.subject.changes
  const restore = (): void =>
    decide.mutate(
      { option: 'restore', seen: decision.hash, note: '', comments: [] },
      { onSuccess: () => toast(t('restored')) },
    )
  const actions = (
    <>
      <Button onClick={() => navigate(decisionPath(id))}>{t('openInReview')}</Button>
      <Button variant="primary" icon="undo" busy={decide.isPending} onClick={restore}>
        {t('restore')}
      </Button>
    </>
  )
  return (
    <>
      <Notice tone="bad" alert title={t('tampered')} actions={actions}>
        {t('tamperedText')}
      </Notice>
      <Failure error={decide.error} />
      <Card rows>
        <Disclosure
          summary={
            <span className="wb-truncate">
              {t('whatChanged', { files: files.map(({ path }) => path).join(', ') })}
            </span>
          }
        >
          <DiffView files={files} />
        </Disclosure>
      </Card>
    </>
  )
}
