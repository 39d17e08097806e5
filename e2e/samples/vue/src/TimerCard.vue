<script setup>
defineProps({ minutes: Number })
</script>

<template>
  <section>
    <h2>Green tea</h2>
    <output>{{ minutes }} minutes</output>
    <slot />
  </section>
</template>
