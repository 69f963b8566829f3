<script setup lang="ts">
import maplibregl from 'maplibre-gl';

type Fix = { lat: number; lon: number };
const track = await $fetch<Fix[]>(`/api/track/${useRoute().params.tag}`);
const drift = ref(0);

onMounted(() => {
  const map = new maplibregl.Map({ container: 'map', style: '/style.json' });
  const newest = track[track.length - 1];
  new maplibregl.Marker().setLngLat([newest.lat, newest.lon]).addTo(map);
  new maplibregl.Marker().setLngLat({ lat: track[0].lat, lng: track[0].lon }).addTo(map);
  const lons = track.map((f) => f.lon);
  const lats = track.map((f) => f.lat);
  map.fitBounds([Math.min(...lons), Math.min(...lats), Math.max(...lons), Math.max(...lats)]);
  drift.value = ((newest.lon - track[0].lon + 540) % 360) - 180;
});
</script>

<template>
  <div id="map" />
  <p>{{ drift.toFixed(1) }} degrees east of the tagging site</p>
</template>
