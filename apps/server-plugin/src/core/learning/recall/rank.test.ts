import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type RecallDocument, RecallIndex, type RecallQuery, searchIndexes } from './index.ts'

const LESSONS: RecallDocument[] = [
  { id: 'rounding', title: 'Invoice rounding', body: 'Invoices round half up.', paths: ['src/billing/**'] },
  { id: 'pnpm', title: 'Package manager', body: 'Use pnpm instead of npm.' },
  { id: 'migrations', title: 'Migrations', body: 'Add each as a new file; editing one broke the deploy.' },
  { id: 'lookup', title: 'Lookups', body: 'getUserById ignores the retry_count setting.' },
  { id: 'cafe', title: 'Café menu', body: 'The résumé page needs authentication.' },
  { id: 'refund', title: '财务', body: '所有退款都要通过Stripe处理。' },
  { id: 'logout', title: '登录', body: '退出以后清空缓存。', phases: ['03'], feedback: 1 },
]
const lessons = new RecallIndex(LESSONS)

function found(query: Partial<RecallQuery>, index = lessons): string[] {
  return index.search({ text: '', limit: 10, ...query }).map(({ id }) => id)
}

describe('words', () => {
  it.each([
    ['rounded invoices', 'rounding'],
    ['what breaks?', 'migrations'],
    ['get_user_by_id', 'lookup'],
    ['retryCount', 'lookup'],
    ['CAFE resume', 'cafe'],
    ['auth', 'cafe'],
    ['ｐｎｐｍ', 'pnpm'],
    ['退款', 'refund'],
    ['stripe怎么退款？', 'refund'],
  ])('%s finds only %s', (text, id) => expect(found({ text })).toEqual([id]))

  it.each(['', 'the of and', '的', '?!', 'constructor __proto__'])('%j finds nothing', (text) =>
    expect(found({ text })).toEqual([]),
  )

  it('names the matched words as the query wrote them', () => {
    const [hit] = lessons.search({ text: 'Stripe 的退款 latency', limit: 1 })
    expect(hit?.matched.words).toEqual(['Stripe', '退款'])
  })

  it('searches tags', () => {
    const index = new RecallIndex<RecallDocument>([{ id: 'a', title: 'One', body: 'Two', tags: ['kafka'] }])
    expect(found({ text: 'kafka' }, index)).toEqual(['a'])
  })
})

describe('paths, phase and feedback', () => {
  const about = (...patterns: string[]) =>
    new RecallIndex<RecallDocument>(patterns.map((id) => ({ id, title: '', body: '', paths: [id] })))

  it('ranks the narrowest pattern first', () => {
    const index = about('**', 'src', 'src/db/**', 'src/db/up.sql', 'src/d', 'docs/**', '*.sql')
    expect(found({ changedPaths: ['.\\src\\db\\up.sql'] }, index)).toEqual([
      'src/db/up.sql',
      'src/db/**',
      '*.sql',
      'src',
    ])
  })

  it('takes a path with brackets literally', () => {
    expect(found({ changedPaths: ['app/[id]/page.tsx'] }, about('app/[id]/'))).toEqual(['app/[id]/'])
  })

  it('makes no hit of a phase or feedback alone', () => {
    expect(found({ text: 'kafka', phase: '03' })).toEqual([])
  })

  it('lets them decide between equals, and no more', () => {
    const same = { title: 'Cache', body: 'Warm the cache.' }
    const index = new RecallIndex<RecallDocument>([
      { id: 'misled', ...same, feedback: -50 },
      { id: 'plain', ...same },
      { id: 'phased', ...same, phases: ['03'] },
      { id: 'weak', title: 'Deploys', body: 'They empty a cache.', feedback: 50, phases: ['03'] },
    ])
    expect(found({ text: 'cache', phase: '03' }, index)).toEqual(['phased', 'plain', 'misled', 'weak'])
  })
})

describe('fit', () => {
  const screens = Array.from({ length: 90 }, (_, n) => `Screen ${n} should show a new column.`).join(' ')

  it.each([
    ['Add a dependency with pnpm', ['pnpm']],
    ['Fix the rounding of invoice totals', ['rounding']],
    ['Add a new file for the sidebar', []],
    ['Use a darker colour', []],
    ['帮我实现退款按钮', ['refund']],
    ['帮我处理首页的样式', []],
    [`${screens} It needs a menu.`, []],
    [`${screens} Invoices show rounded totals, half of them in euros.`, ['rounding']],
  ])('judges task %#', (text, ids) => expect(found({ text, fittingOnly: true })).toEqual(ids))

  it('works in a Home of one lesson', () => {
    const index = new RecallIndex([LESSONS[1]!])
    expect(found({ text: 'Install lodash with npm', fittingOnly: true }, index)).toEqual(['pnpm'])
    expect(found({ text: 'Use a darker colour', fittingOnly: true }, index)).toEqual([])
  })

  it('counts a changed path', () => {
    const [hit] = lessons.search({ text: '', changedPaths: ['src/billing/tax.ts'], limit: 1 })
    expect(hit).toMatchObject({ id: 'rounding', fits: true, matched: { paths: ['src/billing/**'] } })
  })
})

describe('properties', () => {
  const SEEDED = { seed: 4, numRuns: 200 }
  const words = 'auth authentication cache cached the retryCount count deploy 退款 退出 款 é 42'.split(' ')
  const text = fc.array(fc.constantFrom(...words), { maxLength: 6 }).map((each) => each.join(' '))
  const id = fc.constantFrom(...'abcdefghijklmn')
  const document = fc.record({
    id,
    title: text,
    body: text,
    paths: fc.subarray(['src', 'src/*.ts', './src', 'docs/**']),
    phases: fc.subarray(['03', '04']),
    feedback: fc.double(),
  })
  const documents = fc.uniqueArray(document, { selector: (each) => each.id, size: 'max', maxLength: 14 })
  const query = fc.record({
    text,
    changedPaths: fc.subarray(['src/a.ts', 'docs/b.md']),
    phase: fc.constantFrom('03', '08'),
    limit: fc.integer({ min: 0, max: 15 }),
  })

  it('ranks after any edits as a rebuilt index does', async () => {
    const edits = fc.array(fc.oneof(document, document, id), { maxLength: 40, size: 'max' })
    const property = fc.property(edits, query, (changes, asked) => {
      const index = new RecallIndex<RecallDocument>()
      const kept = new Map<string, RecallDocument>()
      for (const change of changes) {
        if (typeof change === 'string') expect(index.delete(change)).toBe(kept.delete(change))
        else index.set(kept.set(change.id, change).get(change.id)!)
      }
      expect(index.search(asked)).toEqual(new RecallIndex([...kept.values()].reverse()).search(asked))
    })
    await fc.assert(property, SEEDED)
  })

  it('ranks several indexes as one', async () => {
    const property = fc.property(documents, query, fc.nat(14), (all, asked, cut) => {
      const halves = [new RecallIndex(all.slice(0, cut)), new RecallIndex(all.slice(cut))]
      expect(searchIndexes(halves, asked)).toEqual(new RecallIndex(all).search(asked))
    })
    await fc.assert(property, SEEDED)
  })

  it('gives parts that sum to the score, whatever the limit', async () => {
    const property = fc.property(documents, query, (all, asked) => {
      const index = new RecallIndex(all)
      const hits = index.search({ ...asked, limit: Infinity })
      for (const { score, parts } of hits) {
        expect(Object.values(parts).reduce((sum, part) => sum + part)).toBe(score)
        expect(parts.text + parts.paths).toBeGreaterThan(0)
      }
      expect(index.search(asked)).toEqual(hits.slice(0, asked.limit))
    })
    await fc.assert(property, SEEDED)
  })

  it('filters before it limits', async () => {
    const property = fc.property(documents, query, (all, asked) => {
      const index = new RecallIndex(all)
      const allowed = found({ ...asked, limit: Infinity }, index).filter((each) => each > 'g')
      const hits = found({ ...asked, filter: (each) => each.id > 'g' }, index)
      expect(hits).toHaveLength(Math.min(asked.limit, allowed.length))
      expect(allowed).toEqual(expect.arrayContaining(hits))
    })
    await fc.assert(property, SEEDED)
  })
})
