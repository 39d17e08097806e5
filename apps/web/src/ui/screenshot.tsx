import type { UseQueryResult } from '@tanstack/react-query'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { Dialog } from './dialog.tsx'
import { t } from './messages.ts'

function useImageUrl(bytes: Blob | undefined): string | undefined {
  // A blob URL has the page's origin, so its type must not be one that runs scripts when opened in a tab.
  // Browsers tell the raster formats apart by their content.
  const url = useMemo(() => bytes && URL.createObjectURL(bytes.slice(0, bytes.size, 'image/png')), [bytes])
  useEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url])
  return url
}

interface ScreenshotProps {
  name: string
  /** Fetched by the caller, since an `img` cannot send the pairing token. */
  bytes: UseQueryResult<Blob>
  badge?: ReactNode
}

/** A thumbnail that opens at full size. Put several in a `wb-gallery`. */
export function Screenshot({ name, bytes, badge }: ScreenshotProps): ReactNode {
  const url = useImageUrl(bytes.data)
  const [enlarged, setEnlarged] = useState(false)
  const [undecodable, setUndecodable] = useState<string>()
  const failure = bytes.error?.message ?? (url && url === undecodable ? t('notAnImage') : null)
  return (
    <figure className="wb-screenshot">
      {url && !failure ? (
        <button type="button" aria-label={t('enlarge', { name })} onClick={() => setEnlarged(true)}>
          <img src={url} alt="" onError={() => setUndecodable(url)} />
        </button>
      ) : (
        <small>{failure ?? t('loading')}</small>
      )}
      <figcaption className="wb-row">
        <span className="wb-grow wb-truncate" title={name}>
          {name.split('/').at(-1)}
        </span>
        {badge}
      </figcaption>
      {enlarged && (
        <Dialog title={name} wide onClose={() => setEnlarged(false)}>
          <img src={url} alt={name} tabIndex={0} />
        </Dialog>
      )}
    </figure>
  )
}
