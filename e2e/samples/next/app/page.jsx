import { cookies } from 'next/headers'
import { redirect } from 'next/navigation'
import { Suspense } from 'react'
import { Likes } from '../components/Likes.jsx'
import { Trails } from '../components/Trails.jsx'

async function join(form) {
  'use server'
  const jar = await cookies()
  jar.set('walker', form.get('name'))
  redirect('/about')
}

export default function Home() {
  return (
    <>
      <h1>Trails worth the climb</h1>
      <p>
        Picked by <strong>people who walked them</strong>
      </p>
      <Suspense fallback={<p>Loading trails</p>}>
        <Trails />
      </Suspense>
      <Likes />
      <form action={join}>
        <label>
          Name
          <input name="name" />
        </label>
        <button type="submit">Join the club</button>
      </form>
    </>
  )
}
