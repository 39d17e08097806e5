const SEEN_KEY = 'dsh-workbench.seen'
const VISIT_KEY = 'dsh-workbench.visit'
const DAY_MS = 86_400_000

export interface Visit {
  /** Changes after this time are news. */
  since: string
  isFirst: boolean
}

export function startVisit(seen = localStorage.getItem(SEEN_KEY)): Visit {
  const visit = { since: seen ?? new Date(Date.now() - DAY_MS).toISOString(), isFirst: seen === null }
  sessionStorage.setItem(VISIT_KEY, JSON.stringify(visit))
  return visit
}

/** A visit lasts until the panel is closed, so that following a link or reloading does not empty the news. */
export function currentVisit(): Visit {
  return (JSON.parse(sessionStorage.getItem(VISIT_KEY) ?? 'null') as Visit | null) ?? startVisit()
}

export function endVisit(): void {
  sessionStorage.removeItem(VISIT_KEY)
}

export function markSeen(at: string): void {
  localStorage.setItem(SEEN_KEY, at)
}
