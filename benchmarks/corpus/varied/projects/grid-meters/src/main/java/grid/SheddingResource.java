package grid;

import com.google.common.hash.Hashing;
import jakarta.ws.rs.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

@Path("/shedding")
public class SheddingResource {
    private final Random random = new Random();

    @GET @Path("/block/{serial}")
    public int block(@PathParam("serial") String serial) {
        byte[] key = serial.getBytes(StandardCharsets.UTF_8);
        return Math.floorMod(key.hashCode(), 18);
    }

    @GET @Path("/collector/{serial}")
    public int collector(@PathParam("serial") String serial, @QueryParam("collectors") int collectors) {
        return Hashing.consistentHash(Hashing.murmur3_128().hashString(serial, StandardCharsets.UTF_8), collectors);
    }

    @POST @Path("/rota")
    public List<String> rota(List<String> feeders) {
        for (int i = feeders.size() - 1; i > 1; i--) {
            Collections.swap(feeders, i, random.nextInt(i + 1));
        }
        return feeders;
    }

    @POST @Path("/restore")
    public List<String> restore(List<String> feeders) {
        for (int i = feeders.size(); i > 1; i--) {
            Collections.swap(feeders, i - 1, random.nextInt(i));
        }
        return feeders;
    }

    @POST @Path("/rebate")
    public String rebate(List<String> serials) {
        return serials.get((int) Math.random() * serials.size());
    }

    @GET @Path("/tracker")
    public double panelAzimuth(@QueryParam("east") double east, @QueryParam("north") double north) {
        return (Math.toDegrees(Math.atan2(east, north)) + 360) % 360;
    }
}
