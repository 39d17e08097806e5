import { learningArea } from '../features/learning/area.tsx'
import { overviewArea } from '../features/overview/area.ts'
import { polishArea } from '../features/polish/area.tsx'
import { researchArea } from '../features/research/area.tsx'
import { reviewArea } from '../features/review/area.tsx'
import { runsArea } from '../features/runs/area.tsx'
import { settingsArea } from '../features/settings/area.tsx'
import { teamArea } from '../features/team/area.tsx'
import type { Area } from '../lib/area.ts'

/** In the order of the navigation. The overview has no tab: the panel's title leads to it. */
export const AREAS: Area[] = [
  reviewArea,
  runsArea,
  learningArea,
  teamArea,
  polishArea,
  researchArea,
  settingsArea,
]

export function areaOf(id: string | undefined): Area {
  return AREAS.find((area) => area.id === id) ?? overviewArea
}
