const ENGLISH = {
  verbs: 'Fix Check Cache Split Rename Retry Measure Explain Remove Document Validate Simplify'.split(' '),
  kinds: 'slow stale nested monthly missing partial duplicate foreign archived shared empty'.split(' '),
  things:
    'refunds shipping invoices returns pricing stock coupons sessions uploads webhooks reports migrations thumbnails'.split(
      ' ',
    ),
  places: 'export checkout dashboard importer scheduler sidebar gateway'.split(' '),
}
const CHINESE = {
  verbs: '修复 检查 缓存 拆分 重试 测量 删除'.split(' '),
  things: '退款 运费 发票 退货 定价 库存 优惠券 会话 上传 报表 缩略图'.split(' '),
  places: '导出页 结算页 仪表盘 导入器 调度器'.split(' '),
}

export function pick<Item>(items: readonly Item[], n: number): Item {
  return items[n % items.length]!
}

/** Words with the long-tailed frequencies of real text. */
export function madeUp(seed: number, words: number): string {
  const rank = (n: number): number => Math.floor(20_000 ** (Math.abs(Math.sin(seed * 97 + n * 13) * 1e4) % 1))
  return Array.from({ length: words }, (_, n) => `word${rank(n).toString(36)}x`).join(' ')
}

/** Each `n` has its own. One in five is Chinese, and one in seventeen is too long for a line. */
export function titleFor(n: number): string {
  if (n % 5 === 4)
    return `${pick(CHINESE.verbs, n)}${pick(CHINESE.places, Math.floor(n / 5))}的${pick(CHINESE.things, n)} ${n}`
  const { verbs, kinds, things, places } = ENGLISH
  const title = `${pick(verbs, n)} the ${pick(kinds, n)} ${pick(things, n)} in the ${pick(places, n)} ${n}`
  return n % 17 === 0
    ? `${title}, which differ from last month's export whenever a customer has paid in two currencies and then asked for part of the money back`
    : title
}

export function bodyFor(n: number): string {
  const cause =
    n % 5 === 4
      ? `${pick(CHINESE.things, n + 3)}的合计与上个月不一致，请在周五之前说明原因。`
      : `The totals of the ${pick(ENGLISH.things, n + 3)} differ from those of week ${n % 52}, so look at \`${pathFor(n)}\` first.`
  return `${cause}\n\n${madeUp(n, 10 + (n % 40))}`
}

export function pathFor(n: number): string {
  return `src/${pick(ENGLISH.places, n)}/${pick(ENGLISH.things, n)}.js`
}
