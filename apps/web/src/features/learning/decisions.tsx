import type { LearningSubjects } from '@workbench/shared/learning'
import type { ReactNode } from 'react'
import type { DecisionKindViews } from '../../lib/decision-kinds.ts'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { t } from './messages.ts'

type Key = Parameters<typeof t>[0]

function Proposal({ subject }: { subject: LearningSubjects['proposal'] }): ReactNode {
  return <DiffView files={subject.diff.files} />
}

export const LEARNING_DECISION_KINDS: DecisionKindViews<keyof LearningSubjects> = {
  proposal: {
    icon: 'file',
    Subject: Proposal,
    label: () => t('proposal'),
    question: () => t('proposal.question'),
    option: (id) => ({
      label: t(`do.${id}` as Key),
      done: t(`done.${id}` as Key),
      effect: t(`proposal.${id}` as Key),
    }),
  },
}
