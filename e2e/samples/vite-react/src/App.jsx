import { useState } from 'react'
import { Cart } from './components/Cart.jsx'
import { Header } from './components/Header.jsx'
import { Hero } from './components/Hero.jsx'
import { Newsletter } from './components/Newsletter.jsx'
import { PlantCard } from './components/PlantCard.jsx'

const PLANTS = [
  { name: 'Boston fern', price: 18, light: 'Shade' },
  { name: 'Snake plant', price: 24, light: 'Any light' },
  { name: 'Lemon tree', price: 46, light: 'Full sun' },
]

export function App() {
  const [cart, setCart] = useState([])
  const [cartOpen, setCartOpen] = useState(false)
  return (
    <>
      <Header count={cart.length} onOpenCart={() => setCartOpen(true)} />
      <main>
        <Hero />
        <section id="plants">
          <h2>This week's plants</h2>
          <ul className="plants">
            {PLANTS.map((plant) => (
              <PlantCard key={plant.name} plant={plant} onAdd={() => setCart([...cart, plant])} />
            ))}
          </ul>
        </section>
        <Newsletter />
      </main>
      <footer>
        <small>Grown without peat</small>
      </footer>
      {cartOpen && <Cart plants={cart} onClose={() => setCartOpen(false)} />}
    </>
  )
}
