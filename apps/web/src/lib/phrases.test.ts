import { phrase, PHRASE_VALUE, PHRASES } from '@workbench/shared/phrases'
import { expect, test } from 'vitest'
import { useHost } from './host.ts'
import { localized, localizedReason } from './phrases.ts'

test('each phrase is recognised as itself, and keeps its values', () => {
  useHost.setState({ locale: 'zh' })
  const filled = (text: string) => text.replace(PHRASE_VALUE, (_match, name) => `<${name} $&(1)>`)
  for (const [key, [english, chinese]] of Object.entries(PHRASES)) {
    expect(new Set(chinese.match(PHRASE_VALUE))).toEqual(new Set(english.match(PHRASE_VALUE)))
    expect((key.startsWith('reason.') ? localizedReason : localized)(filled(english))).toBe(filled(chinese))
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

test("a reason is translated line by line, and a person's title that reads like one is not", () => {
  useHost.setState({ locale: 'zh' })
  const gain = phrase('reason.interval', { value: 3, low: 2, high: 4 })
  expect(localizedReason(phrase('reason.better', { gain }))).toBe('提升了 3（95% 区间 2 至 4）。')
  expect(localizedReason(`${phrase('reason.checkFailed', { code: 1 })}\nnot ok 1`)).toBe(
    '检查以 1 退出。\nnot ok 1',
  )
  expect(localized('main is protected.')).toBe('main is protected.')
})
