import type { Foundations } from '../foundations.ts'
import type { Learning } from '../learning/index.ts'
import { type Research, researchContext } from './context.ts'
import { interrupt, obey, settleInterrupted } from './control.ts'
import { handleDrafts } from './evaluator/draft.ts'
import { handleOutcomes } from './outcome.ts'
import { prune } from './prune.ts'

export interface ResearchArea extends Research {
  start(): Promise<void>
  close(): Promise<void>
}

export function openResearch(foundations: Foundations, learning: Learning): ResearchArea {
  const research = researchContext(foundations, learning)
  handleDrafts(research)
  handleOutcomes(research)
  let unsubscribe: (() => void) | undefined
  return {
    ...research,
    async start() {
      settleInterrupted(research)
      unsubscribe = research.ledger.subscribe((topic) => {
        try {
          if (topic === 'status' || topic === 'research') obey(research)
        } catch {
          // A throw from a listener would end DSH. What was asked stays in the ledger for the next event.
        }
      })
      await prune(research)
    },
    close() {
      unsubscribe?.()
      return interrupt(research)
    },
  }
}
