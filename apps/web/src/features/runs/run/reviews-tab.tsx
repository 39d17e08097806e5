import type { RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Card, Page } from '../../../ui/layout.tsx'
import { Empty } from '../../../ui/states.tsx'
import { ReviewTimeline } from '../parts/review-timeline.tsx'
import { keyOf } from '../paths.ts'
import { t } from './messages.ts'

export function ReviewsTab({ run }: { run: RunDetail }): ReactNode {
  if (run.reviews.length === 0) return <Empty icon="eye" title={t('noReviews')} text={t('noReviewsText')} />
  return (
    <Page>
      {run.reviews.map((review) => (
        <Card key={review.phase + review.role} rows>
          <ReviewTimeline run={keyOf(run)} review={review} startsOpen />
        </Card>
      ))}
    </Page>
  )
}
