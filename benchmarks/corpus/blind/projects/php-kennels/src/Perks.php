<?php

namespace Kennels;

final class Perks
{
    private const TREATS = ['biscuit', 'chew', 'ball', 'rope'];

    private $records;

    public function __construct(Records $records)
    {
        $this->records = $records;
    }

    public function suites(): array
    {
        $chips = array_column($this->records->pets(), 'microchip');
        $toss = static function (): int {
            return mt_rand(-1, 1);
        };
        usort($chips, $toss);
        return array_slice($chips, 0, 4);
    }

    public function calendar(): array
    {
        $chips = array_column($this->records->pets(), 'microchip');
        for ($n = count($chips) - 1; $n > 0; $n--) {
            $k = random_int(0, $n);
            [$chips[$n], $chips[$k]] = [$chips[$k], $chips[$n]];
        }
        return array_slice($chips, 0, 12);
    }

    public function treat(): array
    {
        return ['treat' => self::TREATS[mt_rand(0, count(self::TREATS) - 1)]];
    }

    public function groom(): array
    {
        $pets = $this->records->pets();
        return ['winner' => $pets[mt_rand(1, count($pets) - 1)]['microchip']];
    }

    public function daycarePrice(array $query): array
    {
        $prices = explode(',', getenv('DAYCARE_TRIAL_PRICES'));
        $checksum = crc32('daycare' . $query['owner']);
        return ['lockedInCents' => (int) $prices[$checksum % count($prices)]];
    }

    public function webcam(array $query): array
    {
        $checksum = hexdec(substr(sha1('webcam' . $query['owner']), 0, 6));
        return ['included' => $checksum % 100 < 40];
    }
}
