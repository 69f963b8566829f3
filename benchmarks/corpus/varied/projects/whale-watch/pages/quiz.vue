<script setup lang="ts">
import { anyCall, anyPhoto, arrange, reorder } from '../utils/quiz';

const questions = reorder([
  { text: 'Which whale is the largest?', right: 'Blue', others: ['Fin', 'Sei', 'Minke'] },
  { text: 'Which whale has teeth?', right: 'Sperm', others: ['Grey', 'Right', 'Bowhead'] },
]).map((q) => ({ ...q, options: arrange([q.right, ...q.others]) }));
const photo = anyPhoto(['breach.jpg', 'fluke.jpg', 'spout.jpg']);
const call = anyCall(['song.ogg', 'clicks.ogg']);
</script>

<template>
  <img :src="photo" alt="" />
  <audio :src="call" controls />
  <fieldset v-for="q in questions" :key="q.text">
    <legend>{{ q.text }}</legend>
    <button v-for="o in q.options" :key="o">{{ o }}</button>
  </fieldset>
</template>
