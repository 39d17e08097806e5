/** Has the browser save a text as a file. */
export function download(name: string, text: string): void {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`
  Object.assign(document.createElement('a'), { href, download: name }).click()
}
