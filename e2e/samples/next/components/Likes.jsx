'use client'

import { useState } from 'react'

export function Likes() {
  const [likes, setLikes] = useState(0)
  return (
    <section>
      <button type="button" onClick={() => setLikes(likes + 1)}>
        Like this page
      </button>
      <output>{likes} likes</output>
    </section>
  )
}
