package org.gallery;

import java.util.List;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/loans")
public class LoanController {
    private static final double EARTH_RADIUS = 6_371_000;
    private static final double COURIER_CENTS_PER_KM = 185;

    public record Venue(double latitude, double longitude) {}

    public record Trip(Venue from, Venue to) {}

    public record Corner(double x, double y) {}

    public record Placement(List<Corner> room, Corner plinth) {}

    @PostMapping("/findspot")
    public String findspot(@RequestBody Venue site) {
        return Sites.point(site.latitude(), site.longitude()).toText();
    }

    @PostMapping("/borrower")
    public String borrower(@RequestBody Venue venue) {
        return Sites.point(venue.longitude(), venue.latitude()).toText();
    }

    @PostMapping("/courier")
    public long courier(@RequestBody Trip trip) {
        double km = EARTH_RADIUS * arc(trip.from(), trip.to());
        return Math.round(km * COURIER_CENTS_PER_KM);
    }

    private static double arc(Venue a, Venue b) {
        double halfLat = Math.toRadians(b.latitude() - a.latitude()) / 2;
        double halfLon = Math.toRadians(b.longitude() - a.longitude()) / 2;
        double h = Math.pow(Math.sin(halfLat), 2)
                + Math.cos(Math.toRadians(a.latitude())) * Math.cos(Math.toRadians(b.latitude())) * Math.pow(Math.sin(halfLon), 2);
        return 2 * Math.asin(Math.sqrt(h));
    }

    @PostMapping("/clearance")
    public double clearance(@RequestBody List<Corner> plinths) {
        return Math.hypot(plinths.get(0).x() - plinths.get(1).x(), plinths.get(0).y() - plinths.get(1).y());
    }

    @PostMapping("/placement")
    public boolean insideRoom(@RequestBody Placement placement) {
        List<Corner> room = placement.room();
        Corner p = placement.plinth();
        boolean within = false;
        for (int i = 0; i < room.size(); i++) {
            Corner a = room.get(i);
            Corner b = room.get((i + 1) % room.size());
            boolean spans = (a.y() < p.y() && p.y() < b.y()) || (b.y() < p.y() && p.y() < a.y());
            if (spans && p.x() < a.x() + (p.y() - a.y()) * (b.x() - a.x()) / (b.y() - a.y())) {
                within = !within;
            }
        }
        return within;
    }
}
