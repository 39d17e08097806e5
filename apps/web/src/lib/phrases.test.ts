import { phrase, PHRASE_VALUE, PHRASES } from '@workbench/shared/phrases'
import { expect, test } from 'vitest'
import { useHost } from './host.ts'
import { localized } from './phrases.ts'

test('each phrase is recognised as itself, and keeps its values', () => {
  useHost.setState({ locale: 'zh' })
  const filled = (text: string) => text.replace(PHRASE_VALUE, (_match, name) => `<${name} $& (1)>`)
  for (const [english, chinese] of Object.values(PHRASES)) {
    expect(new Set(chinese.match(PHRASE_VALUE))).toEqual(new Set(english.match(PHRASE_VALUE)))
    expect(localized(filled(english))).toBe(filled(chinese))
  }
})

test('words and names inside a phrase are translated, and other text is left alone', () => {
  const accepted = phrase('revision.accepted', { source: phrase('name.polish', { workspace: 'shop' }) })
  useHost.setState({ locale: 'zh' })
  expect(localized(accepted)).toBe('接受提案，来自 shop 的打磨')
  expect(localized(phrase('closed.track', { track: 'quick' }))).toBe('运行已改用快速流程。')
  expect(localized('The run was abandoned, they say.')).toBe('The run was abandoned, they say.')
  useHost.setState({ locale: 'en' })
  expect(localized(accepted)).toBe('accepted from Polish of shop')
})
