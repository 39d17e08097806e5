import { DECISION_OPTIONS, type DecisionKind } from '@workbench/shared/decisions'
import { expect, test } from 'vitest'
import { useHost } from '../lib/host.ts'
import { DECISION_KINDS } from './decision-kinds.ts'

test.each(['en', 'zh'] as const)('every option of every kind has its words in %s', (locale) => {
  useHost.setState({ locale })
  const words = expect.stringMatching(locale === 'zh' ? /\p{Script=Han}/u : /^[A-Z]/)
  for (const [kind, options] of Object.entries(DECISION_OPTIONS)) {
    for (const { id } of options) {
      expect(DECISION_KINDS[kind as DecisionKind].option(id)).toEqual({
        label: words,
        effect: words,
        done: words,
      })
    }
  }
})
