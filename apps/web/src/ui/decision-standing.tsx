import { DECISION_OPTIONS, type DecisionOption, type DecisionSummary } from '@workbench/shared/decisions'
import type { ReactNode } from 'react'
import { useDecisionKind } from '../lib/decision-kinds.ts'
import { Badge, type Tone } from './badge.tsx'
import { t } from './messages.ts'

export const OPTION_TONES: Record<DecisionOption['tone'], Tone> = {
  accept: 'good',
  neutral: 'neutral',
  refuse: 'bad',
}

export function answerTone({ kind, status, answer }: DecisionSummary): Tone {
  const option = DECISION_OPTIONS[kind].find(({ id }) => id === answer?.option)
  return option && status === 'decided' ? OPTION_TONES[option.tone] : 'neutral'
}

/** Where a decision stands: waiting, the answer that it got, void or withdrawn. */
export function DecisionStanding({ decision }: { decision: DecisionSummary }): ReactNode {
  const { status, answer } = decision
  const kind = useDecisionKind(decision.kind)
  if (status !== 'decided')
    return <Badge tone={status === 'open' ? 'info' : 'neutral'}>{t(`decision.${status}`)}</Badge>
  return <Badge tone={answerTone(decision)}>{answer && kind.option(answer.option).done}</Badge>
}
