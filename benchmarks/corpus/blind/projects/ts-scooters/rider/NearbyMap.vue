<script setup lang="ts">
import maplibregl from 'maplibre-gl';
import { onMounted, ref } from 'vue';
import { asTuple, type Vehicle } from '../shared/position';

const canvas = ref<HTMLDivElement>();
const arrow = ref('');
const ARROWS = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
let map: maplibregl.Map;

function pointTo(vehicle: Vehicle) {
  const from = map.project(map.getCenter());
  const to = map.project(asTuple(vehicle));
  const bearing = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  arrow.value = ARROWS[Math.round(bearing / 45) % 8];
}

function locate() {
  navigator.geolocation.getCurrentPosition(({ coords }) => {
    map.flyTo({ center: [coords.latitude, coords.longitude], zoom: 16 });
  });
}

onMounted(async () => {
  map = new maplibregl.Map({ container: canvas.value!, style: '/style.json' });
  const vehicles: Vehicle[] = await (await fetch('/api/fleet')).json();
  for (const vehicle of vehicles) {
    const marker = new maplibregl.Marker().setLngLat(asTuple(vehicle)).addTo(map);
    marker.getElement().addEventListener('click', () => pointTo(vehicle));
  }
});
</script>

<template>
  <div ref="canvas" class="map" />
  <button @click="locate">Find me</button>
  <output>{{ arrow }}</output>
</template>
