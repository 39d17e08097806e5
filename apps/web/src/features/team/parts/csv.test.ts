import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { MAX_ROWS, tableOf } from './csv.ts'

test.each([
  '渠道,gmv\nweb,"1,5"\n',
  '\uFEFF渠道,gmv\r\n\r\nweb,"1,5"\r\n,\r\n',
  '渠道;gmv\r\n\nweb;1,5\n',
  '渠道\tgmv\rweb\t1,5',
  'sep=;\r\n渠道;gmv\r\nweb;1,5',
])('%j is the same table', (text) => {
  expect(tableOf(Papa.parse, text)).toEqual({
    rows: [
      ['渠道', 'gmv'],
      ['web', '1,5'],
    ],
    cut: false,
  })
})

test('a title above the header hides no column, and a long file says that it is cut', () => {
  const { rows, cut } = tableOf(Papa.parse, `March, final\n${'a;b;c\n'.repeat(5000)}`)
  expect(rows.slice(0, 2)).toEqual([
    ['March, final', '', ''],
    ['a', 'b', 'c'],
  ])
  expect([rows.length, cut]).toEqual([MAX_ROWS + 1, true])
})
