/** The start of a Markdown text, for one line of a list. */
export function previewOf(markdown: string): string {
  return markdown.slice(0, 240).replace(/`|\*\*|^#+ /gm, '')
}

/** The last part of a path of any system. */
export function baseName(path: string): string {
  return path.replace(/.*[\\/]/, '')
}
