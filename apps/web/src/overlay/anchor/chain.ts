/** A linked list as an array, cut short in case it is a ring. */
export function chain<Link>(
  first: Link | undefined,
  next: (link: Link) => Link | undefined,
  limit = 100,
): Link[] {
  const links: Link[] = []
  for (let link = first; link && links.length < limit; link = next(link)) links.push(link)
  return links
}
