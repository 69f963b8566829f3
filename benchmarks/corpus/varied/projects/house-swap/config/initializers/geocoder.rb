Geocoder.configure(timeout: 4, units: :mi)
