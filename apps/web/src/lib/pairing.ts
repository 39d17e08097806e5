import { messageOf } from '@workbench/shared/errors'
import { create } from 'zustand'
import { request, ROOT } from './http.ts'
import { navigate } from './route.ts'
import { saveToken } from './token.ts'

const LINK_PREFIX = '#workbench-pair='

/** Each list is in the order of matching, as most user agents also name their ancestors. */
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrom: 'Chrome', Safari: 'Safari' }
const SYSTEMS = { Windows: 'Windows', Android: 'Android', iPad: 'iPadOS', Mac: 'macOS', Linux: 'Linux' }

export const usePairing = create<{ exchanging: boolean; failure: string | null }>(() => ({
  exchanging: false,
  failure: null,
}))

export function pairingLink(code: string): string {
  return `${location.origin}/${LINK_PREFIX}${code}`
}

function browserName(): string {
  const named = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1]
  return [named(BROWSERS) ?? 'Browser', named(SYSTEMS)].filter(Boolean).join(' · ')
}

/** Exchanges the code of a pairing link, if the page was opened with one. */
export async function pairFromLink(): Promise<void> {
  if (!location.hash.startsWith(LINK_PREFIX)) return
  const code = location.hash.slice(LINK_PREFIX.length)
  usePairing.setState({ exchanging: true, failure: null })
  navigate([], { replace: true })
  try {
    const response = await request(`${ROOT}/pair`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ code, name: browserName() }),
    })
    saveToken(((await response.json()) as { token: string }).token)
  } catch (error) {
    usePairing.setState({ failure: messageOf(error) })
  }
  usePairing.setState({ exchanging: false })
}

export async function printPairingLink(): Promise<void> {
  await request(`${ROOT}/pair/request`, { method: 'POST' })
}
