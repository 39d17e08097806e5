import type { DecisionDetail, DecisionSummary } from '@workbench/shared/decisions'
import type { Asset } from '@workbench/shared/learning'
import type { AssetDetail } from '@workbench/shared/learning-views'
import type { Page } from '@workbench/shared/page'
import type { Dsh } from '../../harness/index.ts'

export const PERSONAL = 'personal:default'

export function addLesson(
  dsh: Dsh,
  home: string,
  title: string,
  body: string,
  workspace: string | null = null,
): Promise<Asset> {
  return dsh.api('/learning/assets', { body: { home, title, body, kind: 'knowledge', tags: [], workspace } })
}

export function detailOf(dsh: Dsh, { home, id }: Pick<Asset, 'home' | 'id'>): Promise<AssetDetail> {
  return dsh.api(`/learning/asset?${new URLSearchParams({ home, id })}`)
}

export async function openIn(dsh: Dsh, scope: string): Promise<DecisionSummary[]> {
  return (await dsh.api<Page<DecisionSummary>>(`/decisions?${new URLSearchParams({ scope })}`)).items
}

export async function decide(dsh: Dsh, id: string, option: string): Promise<void> {
  const { hash } = await dsh.api<DecisionDetail>(`/decisions/${id}`)
  await dsh.api(`/decisions/${id}`, { body: { option, seen: hash } })
}

export const idIn = (result: string): string =>
  /\b(?:mem|knowledge|method|insight)-[0-9a-f]{10}/.exec(result)![0]
