package org.gallery;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.PrecisionModel;

final class Sites {
    private static final GeometryFactory FACTORY = new GeometryFactory(new PrecisionModel(), 4326);

    private Sites() {}

    static Point point(double first, double second) {
        return FACTORY.createPoint(new Coordinate(first, second));
    }
}
