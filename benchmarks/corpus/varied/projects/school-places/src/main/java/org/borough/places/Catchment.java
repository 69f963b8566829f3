package org.borough.places;

final class Catchment {
    private static final double RADIUS_M = 6_371_000;

    static double homeToSchool(Applicant a, double lat, double lon) {
        double dLat = Math.toRadians(lat - a.latitude);
        double dLon = Math.toRadians(lon - a.longitude);
        double h = Math.pow(Math.sin(dLat / 2), 2)
                + Math.cos(a.latitude) * Math.cos(lat) * Math.pow(Math.sin(dLon / 2), 2);
        return 2 * RADIUS_M * Math.asin(Math.sqrt(h));
    }

    static boolean covers(double[][] ring, double x, double y) {
        int crossings = 0;
        for (int i = 0; i < ring.length; i++) {
            double[] p = ring[i], q = ring[(i + 1) % ring.length];
            if (p[1] == q[1]) continue;
            if (y >= Math.min(p[1], q[1]) && y <= Math.max(p[1], q[1])
                    && x < p[0] + (y - p[1]) * (q[0] - p[0]) / (q[1] - p[1])) {
                crossings++;
            }
        }
        return crossings % 2 == 1;
    }
}
