<script setup>
import { ref } from 'vue'
import TimerCard from './TimerCard.vue'

const minutes = ref(3)
</script>

<template>
  <main>
    <h1>Tea timer</h1>
    <TimerCard :minutes="minutes">
      <button type="button" @click="minutes++">Steep longer</button>
    </TimerCard>
  </main>
</template>
