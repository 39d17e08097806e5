import type { ReactNode } from 'react'
import type { Area } from '../../lib/area.ts'
import { useStatus } from '../../lib/queries.ts'
import type { Path } from '../../lib/route.ts'
import { Count } from '../../ui/badge.tsx'
import { Inbox } from './inbox.tsx'
import { t } from './messages.ts'

/** `review/<id>` shows a decision beside what waits, and `review/past/<id>` beside what is closed. */
function Review({ path }: { path: Path }): ReactNode {
  const shelf = path[0] === 'past' ? 'past' : 'open'
  return <Inbox key={shelf} shelf={shelf} selectedId={path[shelf === 'past' ? 1 : 0]} />
}

function OpenCount(): ReactNode {
  return <Count value={useStatus().data?.openDecisions} urgent />
}

export const reviewArea: Area = {
  id: 'review',
  icon: 'inbox',
  label: () => t('title'),
  Adornment: OpenCount,
  View: Review,
}
