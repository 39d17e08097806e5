import type { RunDetail } from '@workbench/shared/runs'
import type { ComponentType } from 'react'
import type { IconName } from '../../../ui/icon.tsx'
import { ChangesTab } from './changes-tab.tsx'
import { EvidenceTab } from './evidence-tab.tsx'
import { GuardTab } from './guard-tab.tsx'
import { HistoryTab } from './history-tab.tsx'
import { OverviewTab } from './overview-tab.tsx'
import { ReviewsTab } from './reviews-tab.tsx'

interface Tab {
  id: 'overview' | 'changes' | 'evidence' | 'reviews' | 'history' | 'guard'
  icon: IconName
  count?: (run: RunDetail) => number
  View: ComponentType<{ run: RunDetail }>
}

const OVERVIEW: Tab = { id: 'overview', icon: 'info', View: OverviewTab }

export const TABS: Tab[] = [
  OVERVIEW,
  { id: 'changes', icon: 'diff', View: ChangesTab },
  { id: 'evidence', icon: 'terminal', count: (run) => run.evidence.length, View: EvidenceTab },
  { id: 'reviews', icon: 'eye', count: (run) => run.reviews.length, View: ReviewsTab },
  { id: 'history', icon: 'clock', View: HistoryTab },
  { id: 'guard', icon: 'shield', View: GuardTab },
]

export function tabOf(id: string): Tab {
  return TABS.find((tab) => tab.id === id) ?? OVERVIEW
}
