import { hrefOf } from '../../lib/route.ts'

export type Tab = 'organization' | 'work' | 'projects' | 'inbox' | 'mail'

export function teamHref(tab: Tab, id?: string): string {
  return hrefOf(['team', tab, ...(id ? [id] : [])])
}

export function ledgerHref(address: string): string {
  return hrefOf(['learning', address])
}
