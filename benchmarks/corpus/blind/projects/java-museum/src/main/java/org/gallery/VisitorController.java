package org.gallery;

import java.util.*;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/visitors")
public class VisitorController {
    private static final int[] AUDIO_GUIDE_CENTS = {300, 400, 500};
    private static final int[] LATE_OPENING_CENTS = {900, 1200};
    private static final List<String> GIFTS = List.of("postcard", "tote", "catalogue", "print");

    private final Random random = new Random();

    @PostMapping("/private-view")
    public List<String> privateView(@RequestBody List<String> members) {
        List<String> order = new ArrayList<>(members);
        int size = order.size();
        for (int i = 0; i < size; i++) {
            Collections.swap(order, i, random.nextInt(size));
        }
        return order.subList(0, Math.min(40, size));
    }

    @PostMapping("/store-tour")
    public List<String> storeTour(@RequestBody List<String> members) {
        List<String> order = new ArrayList<>(members);
        for (int left = order.size(); left > 1; left--) {
            Collections.swap(order, left - 1, random.nextInt(left));
        }
        return order.subList(0, Math.min(12, order.size()));
    }

    @PostMapping("/gift")
    public String gift() {
        return GIFTS.get((int) Math.random() * GIFTS.size());
    }

    @PostMapping("/cloakroom-prize")
    public int cloakroomPrize(@RequestParam int firstTag, @RequestParam int lastTag) {
        return firstTag + random.nextInt(lastTag - firstTag + 1);
    }

    @GetMapping("/{email}/audio-guide")
    public int audioGuide(@PathVariable String email) {
        return AUDIO_GUIDE_CENTS[Math.abs(email.hashCode()) % 3];
    }

    @GetMapping("/{email}/late-opening")
    public int lateOpening(@PathVariable String email) {
        return LATE_OPENING_CENTS[Math.abs(email.hashCode() % 2)];
    }

    @GetMapping("/{email}/free-entry")
    public boolean freeEntry(@PathVariable String email) {
        return Fingerprints.of("entry" + email) % 100 < 5;
    }

    @GetMapping("/{email}/shop-discount")
    public boolean shopDiscount(@PathVariable String email) {
        return Long.remainderUnsigned(Fingerprints.of("shop" + email), 100) < 10;
    }
}
