import { LEARNING_DECISION_KINDS } from '../features/learning/decisions.tsx'
import { RESEARCH_DECISION_KINDS } from '../features/research/decisions.tsx'
import { RUN_DECISION_KINDS } from '../features/runs/decisions/kinds.ts'
import { TEAM_DECISION_KINDS } from '../features/team/decisions.tsx'
import type { DecisionKindViews } from '../lib/decision-kinds.ts'

/** Assembled here so that Review shows every area's decisions without importing any of them. */
export const DECISION_KINDS: DecisionKindViews = {
  ...RUN_DECISION_KINDS,
  ...LEARNING_DECISION_KINDS,
  ...TEAM_DECISION_KINDS,
  ...RESEARCH_DECISION_KINDS,
}
