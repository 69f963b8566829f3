package grid;

import static java.util.stream.Collectors.toMap;

import jakarta.ws.rs.*;
import java.util.*;
import java.util.stream.Stream;
import org.locationtech.spatial4j.context.SpatialContext;
import org.locationtech.spatial4j.distance.DistanceUtils;
import org.locationtech.spatial4j.shape.Point;

@Path("/meters")
public class MeterResource {
    private static final SpatialContext GEO = SpatialContext.GEO;

    @GET @Path("/feeders")
    public Map<String, Long> loadPerFeeder() {
        List<Meter> meters = Meter.listAll();
        return meters.stream().collect(toMap(m -> m.feeder, m -> m.wattHours, (a, b) -> a));
    }

    @GET @Path("/feeders/{feeder}")
    public Map<Integer, String> taps(@PathParam("feeder") String feeder) {
        List<Meter> meters = Meter.list("feeder", feeder);
        return meters.stream().collect(toMap(m -> m.tap, m -> m.serial));
    }

    @GET @Path("/peaks")
    public List<Long> peaks() {
        List<Meter> meters = Meter.listAll();
        Peaks peaks = new Peaks();
        meters.forEach(m -> peaks.add(m.wattHours));
        return Stream.generate(peaks::take).limit(Math.min(10, meters.size())).toList();
    }

    @GET @Path("/percentile")
    public int percentile(@QueryParam("wh") long wh) {
        PriorityQueue<Long> usage = new PriorityQueue<>();
        Meter.<Meter>listAll().forEach(m -> usage.add(m.wattHours));
        int at = Collections.binarySearch(new ArrayList<>(usage), wh);
        return 100 * (at < 0 ? -at - 1 : at) / Math.max(1, usage.size());
    }

    @GET @Path("/in-use")
    public boolean inUse(@QueryParam("serial") String serial) {
        TreeSet<String> serials = new TreeSet<>();
        Meter.<Meter>listAll().forEach(m -> serials.add(m.serial));
        return Collections.binarySearch(new ArrayList<>(serials), serial) >= 0;
    }

    @GET @Path("/outage")
    public List<Meter> compensated(@QueryParam("lat") double lat, @QueryParam("lng") double lng, @QueryParam("km") double km) {
        Point fault = GEO.getShapeFactory().pointXY(lng, lat);
        return Meter.<Meter>streamAll().filter(m -> GEO.calcDistance(fault, m.lng, m.lat) <= km).toList();
    }

    @GET @Path("/{id}/callout")
    public double calloutKm(@PathParam("id") long id, @QueryParam("lat") double lat, @QueryParam("lng") double lng) {
        Meter m = Meter.findById(id);
        Point van = GEO.getShapeFactory().pointXY(lat, lng);
        return GEO.calcDistance(van, m.lng, m.lat) * DistanceUtils.DEG_TO_KM;
    }
}
