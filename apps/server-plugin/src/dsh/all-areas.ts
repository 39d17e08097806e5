import type { Context } from '@deepseek-ai/cordis'
import { learningArea } from './learning/area.ts'
import { polishArea } from './polish/area.ts'
import { researchArea } from './research/area.ts'
import { runsArea } from './runs/area.ts'
import { teamArea } from './team/area.ts'
import type { Area } from './tool.ts'

export function allAreas(ctx: Context, distDir: string): Area[] {
  return [runsArea, learningArea(ctx), teamArea, polishArea(distDir), researchArea(ctx)]
}
