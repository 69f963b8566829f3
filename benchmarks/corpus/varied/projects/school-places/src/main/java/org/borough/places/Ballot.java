package org.borough.places;

import java.security.SecureRandom;
import java.util.*;

final class Ballot {
    private static final Random RNG = new SecureRandom();

    static Applicant bursary(List<Applicant> pool) {
        int total = pool.stream().mapToInt(Applicant::getPoints).sum();
        int ticket = RNG.nextInt(total);
        int running = 0;
        for (Applicant a : pool) {
            running += a.points;
            if (ticket <= running) return a;
        }
        throw new IllegalStateException();
    }

    static Applicant musicPlace(List<Applicant> pool) {
        int left = RNG.nextInt(pool.stream().mapToInt(Applicant::getPoints).sum());
        for (Applicant a : pool) {
            left -= a.points;
            if (left < 0) return a;
        }
        throw new IllegalStateException();
    }

    static List<Applicant> draw(List<Applicant> pool, int places) {
        List<Applicant> hat = new ArrayList<>(pool);
        int n = Math.min(places, hat.size());
        for (int k = 0; k < n; k++) {
            Collections.swap(hat, k, RNG.nextInt(hat.size()));
        }
        return hat.subList(0, n);
    }
}
