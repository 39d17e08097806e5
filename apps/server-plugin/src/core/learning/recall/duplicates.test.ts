import { describe, expect, it } from 'vitest'
import { findDuplicate, findRestated, RecallIndex } from './index.ts'

function isDuplicate(earlier: string, next: string, titles = ['Lesson', 'Lesson']): boolean {
  const index = new RecallIndex([{ id: 'old', title: titles[0]!, body: earlier }])
  return findDuplicate([index], { title: titles[1]!, body: next }) !== undefined
}

const LONG =
  'Invoice totals are computed per line in minor units, summed by currency, and then rounded half up when the statement is rendered for the customer'

describe('findDuplicate', () => {
  it.each([
    ['Use pnpm instead of npm.', 'use pnpm instead of npm'],
    ['Use pnpm instead of npm.', 'Always use pnpm, not npm!'],
    ['Use pnpm instead of npm in this repository.', 'In this repository, use pnpm rather than npm.'],
    ['Invoices round half up.', 'Remember that an invoice must be rounded half up'],
    ["Don't commit generated files.", 'Never commit the generated files'],
    [LONG, LONG.replace('computed', 'first computed')],
    ['退款必须在三天内处理。', '请记住：退款要在三天内处理'],
    ['使用 pnpm 而不是 npm', '应该用pnpm，不要用npm'],
  ])('finds %j in %j', (earlier, next) => expect(isDuplicate(earlier, next)).toBe(true))

  it.each([
    ['Use pnpm', 'Do not use pnpm'],
    ['Use pnpm, not npm', 'Use npm, not pnpm'],
    ['Round half up', 'Round half even'],
    ['Round half up', 'Round half down'],
    [LONG, LONG.replace('half up', 'half even')],
    [LONG, LONG.replace('then rounded', 'never rounded')],
    [LONG, `${LONG} in Japan`],
    ['The timeout is 30 seconds', 'The timeout is 60 seconds'],
    ['Timeout 30, retries 3', 'Timeout 3, retries 30'],
    ['Pin Node to 22.1', 'Pin Node to 1.22'],
    ['The offset is 1', 'The offset is -1'],
    ['Reject a size > 10', 'Reject a size < 10'],
    ['Write the driver in C++', 'Write the driver in C#'],
    ['Run lint before tests', 'Run tests before lint'],
    ['Copy staging to production', 'Copy production to staging'],
    ['Ask Alice about billing', 'Ask Bob about billing'],
    ['Use pnpm', 'Use pnpm for the web app'],
    ['使用 pnpm', '不要使用 pnpm'],
    ['退款必须在三天内处理', '退款必须在七天内处理'],
    ['先运行测试再提交代码', '先提交代码再运行测试'],
  ])('tells %j from %j', (one, other) => {
    expect(isDuplicate(one, other)).toBe(false)
    expect(isDuplicate(other, one)).toBe(false)
  })

  it('ignores the wording of titles unless they tell the notes apart', () => {
    expect(isDuplicate(LONG, LONG, ['Money', 'Billing arithmetic'])).toBe(true)
    expect(isDuplicate(LONG, LONG, ['Staging rule', 'Production rule'])).toBe(false)
    expect(isDuplicate('Port 8080', 'Port 8080', ['Staging', 'Production'])).toBe(false)
    expect(isDuplicate(LONG, LONG, ['Use floats', 'Do not use floats'])).toBe(false)
  })

  it('finds the one among thousands of look-alikes, and honours the filter', () => {
    const note = (n: number) => ({
      id: `n${n}`,
      title: 'Port',
      body: `Service ${n} listens on port ${n + 9000}`,
    })
    const index = new RecallIndex(Array.from({ length: 3000 }, (_, n) => note(n)))
    expect(findDuplicate([index], note(7))?.id).toBe('n7')
    expect(findDuplicate([index], note(7), ({ id }) => id !== 'n7')).toBeUndefined()
    expect(findDuplicate([index], note(5000))).toBeUndefined()
  })
})

describe('findRestated', () => {
  const recalled = [
    { title: 'Package manager', body: 'Do not use npm. Install with pnpm and commit the lockfile.' },
    { title: '退款', body: '退款必须在三天内处理。超时要通知财务。' },
  ]

  it('names the note that a text repeats in whole or in part', () => {
    expect(findRestated('Always install with pnpm and commit the lockfile', recalled)).toBe(recalled[0])
    expect(findRestated('超时必须通知财务', recalled)).toBe(recalled[1])
  })

  it.each(['Use npm', 'Do not use npm. Yarn breaks the build too.', '退款必须在五天内处理', ''])(
    'lets %j through',
    (text) => expect(findRestated(text, recalled)).toBeUndefined(),
  )
})
