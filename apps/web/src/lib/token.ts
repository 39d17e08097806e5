import { create } from 'zustand'

const STORAGE_KEY = 'dsh-workbench.token'

/** The pairing token. It is not a cookie, which would also go to every other port on this host. */
export const useToken = create<{ token: string | null }>(() => ({ token: null }))

export function readToken(): void {
  useToken.setState({ token: localStorage.getItem(STORAGE_KEY) })
}

export function saveToken(token: string): void {
  localStorage.setItem(STORAGE_KEY, token)
  readToken()
}

/** Leaves alone a newer token that arrived while the refused request was on its way. */
export function forgetToken(refused: string): void {
  if (localStorage.getItem(STORAGE_KEY) === refused) localStorage.removeItem(STORAGE_KEY)
  readToken()
}
