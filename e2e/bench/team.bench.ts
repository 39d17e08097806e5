import type { Figures } from './bench.ts'
import { measureScale } from './team-scale.ts'

/** Whether a large ledger slows the team down. */
export default function team(): Promise<Figures> {
  return measureScale()
}
