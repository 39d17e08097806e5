/** Opens a link that has been printed already. */
export async function openBrowser(link: string): Promise<void> {
  try {
    const { default: open } = await import('open')
    await open(link)
  } catch {
    console.error('No browser could be opened. Visit the link above.')
  }
}
