import type { ComponentType } from 'react'
import type { IconName } from '../ui/icon.tsx'
import type { Path } from './route.ts'

/** One destination of the panel's navigation. */
export interface Area {
  /** The first segment of its links. */
  id: string
  icon: IconName
  label: () => string
  /** Shown after the label, such as a count. */
  Adornment?: ComponentType
  /** `path` is what follows the id. */
  View: ComponentType<{ path: Path }>
}
