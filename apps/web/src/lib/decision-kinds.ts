import type { DecisionKind, DecisionSummary, Subjects } from '@workbench/shared/decisions'
import { type ComponentType, createContext, useContext } from 'react'
import type { IconName } from '../ui/icon.tsx'
import { localized } from './phrases.ts'

export interface OptionText {
  label: string
  /** One line on what the answer will do. */
  effect: string
  /** The answer as a past decision shows it. */
  done: string
}

export interface Caption {
  title: string
  origin: string
  /** A label that must be seen wherever the decision is listed. */
  Flag?: ComponentType | undefined
}

type Titled = Pick<DecisionSummary, 'title' | 'origin'>

/** How Review shows one kind of decision. The area that raises the kind supplies it. */
export interface DecisionKindView<Subject> {
  icon: IconName
  label: () => string
  /** In place of the stored title and origin, which are worded in English for the agent. */
  caption?: (decision: Titled) => Caption
  /** What the person is asked to judge. */
  question: () => string
  /** The words for one of the kind's `DECISION_OPTIONS`. */
  option: (id: string) => OptionText
  /** Why the server would refuse an answer to this subject, if it would. */
  barred?: (option: string, subject: Subject) => string | false
  /** Shows the kind's open decisions on one page, to be answered several at a time. */
  Together?: ComponentType
  /** Its Markdown files and diffs take line comments while the decision is open. */
  Subject: ComponentType<{ subject: Subject }>
}

export type DecisionKindViews<Kind extends DecisionKind = DecisionKind> = {
  [Each in Kind]: DecisionKindView<Subjects[Each]>
}

export const DecisionKindsContext = createContext<DecisionKindViews | null>(null)

export function useDecisionKinds(): DecisionKindViews {
  const views = useContext(DecisionKindsContext)
  if (!views) throw new Error('Decision kinds are provided by the shell.')
  return views
}

export function useDecisionKind<Kind extends DecisionKind>(kind: Kind): DecisionKindViews[Kind] {
  return useDecisionKinds()[kind]
}

export function captionOf(view: Pick<DecisionKindView<never>, 'caption'>, decision: Titled): Caption {
  return view.caption?.(decision) ?? { title: decision.title, origin: localized(decision.origin) }
}

export function useCaption(decision: Titled & Pick<DecisionSummary, 'kind'>): Caption {
  return captionOf(useDecisionKind(decision.kind), decision)
}
