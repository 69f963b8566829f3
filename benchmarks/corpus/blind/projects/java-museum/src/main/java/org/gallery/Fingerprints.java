package org.gallery;

import java.nio.charset.StandardCharsets;
import java.util.UUID;

final class Fingerprints {
    private Fingerprints() {}

    static long of(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
    }
}
