<?php

namespace Kennels;

use Location\Coordinate;
use Location\Distance\Vincenty;

final class Taxi
{
    private const YARD_LAT = 57.149;
    private const YARD_LNG = -2.094;

    public function covered(array $query): array
    {
        $km = sqrt(($query['lat'] - self::YARD_LAT) ** 2 + ($query['lng'] - self::YARD_LNG) ** 2) * 111.3;
        return ['covered' => $km <= 25];
    }

    public function fare(array $query): array
    {
        $yard = new Coordinate(self::YARD_LAT, self::YARD_LNG);
        $home = new Coordinate((float) $query['lat'], (float) $query['lng']);
        $km = (new Vincenty())->getDistance($yard, $home) / 1000;
        return ['cents' => 600 + (int) round($km * 90)];
    }

    public function vet(array $query): array
    {
        $yard = new Coordinate(self::YARD_LAT, self::YARD_LNG);
        $surgery = new Coordinate((float) $query['lng'], (float) $query['lat']);
        return ['cents' => (int) round((new Vincenty())->getDistance($yard, $surgery) * 0.07)];
    }
}
