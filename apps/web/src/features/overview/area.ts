import type { Area } from '../../lib/area.ts'
import { t } from './messages.ts'
import { Overview } from './overview.tsx'

export const overviewArea: Area = {
  id: 'overview',
  icon: 'workbench',
  label: () => t('title'),
  View: Overview,
}
