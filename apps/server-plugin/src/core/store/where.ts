export type Condition = [sql: string, ...values: string[]]

/** A WHERE clause of the conditions that are given, with the values for its placeholders. */
export function whereAll(conditions: (Condition | false | '' | undefined)[]): {
  where: string
  values: string[]
} {
  const given = conditions.filter((condition) => Array.isArray(condition))
  return {
    where: given.length > 0 ? `WHERE ${given.map(([sql]) => sql).join(' AND ')}` : '',
    values: given.flatMap(([, ...values]) => values),
  }
}

/** What is typed in a list's filter: each word must be in the SQL expression `text`, in any ASCII letter case. */
export function holdsWords(text: string, typed = ''): Condition[] {
  return (typed.match(/\S+/g) ?? []).map((word) => [`instr(lower(${text}), lower(?))`, word])
}
