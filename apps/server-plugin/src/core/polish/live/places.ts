import { elementAnchorSchema } from '@workbench/shared/polish-anchor'
import type { LiveAnchor } from '@workbench/shared/polish-live'
import { redactSecrets } from '../../learning/secrets.ts'
import type { Polish } from '../context.ts'
import { findSession } from '../records.ts'
import type { Place } from '../units.ts'

/** Finds where each anchor's element was written. An anchor that leads nowhere keeps its selector. */
export async function placesOf(
  { ledger, runtimes }: Polish,
  polishId: string,
  anchors: LiveAnchor[],
): Promise<Place[]> {
  const { resolveSource } = await import('../source/index.ts')
  const { workspace: root, app } = findSession(ledger, polishId)
  const appUrl = runtimes.get(polishId)?.appUrl
  const cwd = 'candidate' in app ? app.candidate.cwd : undefined
  return Promise.all(
    anchors.map(async ({ route, selector, rect, component, ...rest }): Promise<Place> => {
      const anchor = elementAnchorSchema.safeParse({ ...rest, route, selector, rect }).data
      const found =
        anchor && appUrl
          ? await resolveSource({ root, appUrl, anchor, cwd }).catch(() => undefined)
          : undefined
      return {
        route,
        selector,
        component: found?.component ?? component ?? '',
        text: redactSecrets(anchor?.text ?? ''),
        size: `${Math.round(rect.width)}×${Math.round(rect.height)} px`,
        file: found?.file ?? null,
        line: found?.line ?? null,
        exact: found?.via === 'framework',
        usedAt: found?.usedAt ? [found.usedAt.file, found.usedAt.line].filter(Boolean).join(':') : '',
      }
    }),
  )
}
