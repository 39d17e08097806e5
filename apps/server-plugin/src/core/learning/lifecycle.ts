import type { Foundations } from '../foundations.ts'
import { closeLibrary, type Learning, learningContext } from './context.ts'
import { failInterruptedReviews } from './history/reviews.ts'
import { runSchedules } from './history/schedules.ts'
import { lessonReviewHandler } from './lessons/receipts.ts'
import { proposalHandler } from './sharing/proposals.ts'
import { trainingHandler } from './training/shard-writer.ts'
import { failInterruptedTrainings } from './training/train.ts'

export function openLearning(foundations: Foundations): Learning {
  const learning = learningContext(foundations)
  learning.decisions.handle('proposal', proposalHandler(learning))
  learning.decisions.handle('lesson-review', lessonReviewHandler(learning))
  learning.decisions.handle('training', trainingHandler(learning))
  return learning
}

/** Reads no Home: each is opened when it is first needed. */
export function startLearning(learning: Learning): void {
  failInterruptedReviews(learning)
  failInterruptedTrainings(learning)
  runSchedules(learning)
}

export async function closeLearning(learning: Learning): Promise<void> {
  await learning.background.close()
  closeLibrary(learning)
}
