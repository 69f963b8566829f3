import { createRoot } from 'react-dom/client';
import { Collection } from './Collection';

const vehicles = await (await fetch('/api/fleet')).json();
createRoot(document.getElementById('ops')!).render(<Collection depot={{ lat: 38.72, lng: -9.14 }} vehicles={vehicles} />);
