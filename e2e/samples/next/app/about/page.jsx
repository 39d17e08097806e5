import { cookies } from 'next/headers'

export default async function About() {
  const walker = (await cookies()).get('walker')?.value ?? 'stranger'
  return <h1>Welcome, {walker}</h1>
}
