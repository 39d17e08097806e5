/** The `limit` most frequent words, with ties in the order of first use. */
export function topWords(words, limit) {
  const counted = words.map((word) => [word, words.filter((other) => other === word).length])
  return [...new Map(counted)].sort((a, b) => b[1] - a[1]).slice(0, limit)
}
