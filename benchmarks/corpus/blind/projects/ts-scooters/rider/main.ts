import { createApp } from 'vue';
import NearbyMap from './NearbyMap.vue';

createApp(NearbyMap).mount('#rider');
