import type { LearningSubjects } from '@workbench/shared/learning'
import type { ComponentType, ReactNode } from 'react'
import type { DecisionKindView, DecisionKindViews } from '../../lib/decision-kinds.ts'
import { localized } from '../../lib/phrases.ts'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { Card, Facts } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { type MessageKey, t } from './messages.ts'
import { Link, Receipts } from './parts.tsx'
import { ProposalBatch } from './proposal-batch.tsx'
import { ProposalSubject } from './proposals.tsx'
import { assetPath } from './queries.ts'

function LessonReview({
  subject: { asset, receipts },
}: {
  subject: LearningSubjects['lesson-review']
}): ReactNode {
  return (
    <>
      <Card>
        <Markdown text={asset.body} />
        <small>
          <Link to={assetPath(asset)}>{t('edit')}</Link>
        </small>
      </Card>
      <Receipts receipts={receipts} />
    </>
  )
}

function Training({ subject }: { subject: LearningSubjects['training'] }): ReactNode {
  return (
    <>
      <Facts
        facts={[
          [t('workspace'), subject.workspace],
          [t('runs'), subject.runs.join(', ')],
        ]}
      />
      <DiffView files={subject.diff.files} />
    </>
  )
}

function view<Kind extends keyof LearningSubjects>(
  kind: Kind,
  Subject: ComponentType<{ subject: LearningSubjects[Kind] }>,
): DecisionKindView<LearningSubjects[Kind]> {
  return {
    icon: 'book',
    Subject,
    label: () => t(kind),
    caption: ({ title, origin }) => ({ title: localized(title), origin: localized(origin) }),
    question: () => t(`${kind}.question`),
    option: (id) => ({
      label: t(`do.${id}` as MessageKey),
      done: t(`done.${id}` as MessageKey),
      effect: t(`${kind}.${id}` as MessageKey),
    }),
  }
}

export const LEARNING_DECISION_KINDS: DecisionKindViews<keyof LearningSubjects> = {
  proposal: {
    ...view('proposal', ProposalSubject),
    barred: (option, { conflict }) => option === 'accept' && conflict && t('conflictBars'),
    Together: ProposalBatch,
  },
  'lesson-review': view('lesson-review', LessonReview),
  training: view('training', Training),
}
