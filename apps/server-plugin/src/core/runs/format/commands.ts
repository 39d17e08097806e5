const spaced = (command: string): string => command.trim().replace(/\s+/g, ' ')

/** Whether two spellings of a command differ in spacing alone, as they do once one is written on a single line. */
export function sameCommand(a: string, b: string): boolean {
  return spaced(a) === spaced(b)
}
