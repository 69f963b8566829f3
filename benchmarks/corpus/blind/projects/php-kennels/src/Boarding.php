<?php

namespace Kennels;

final class Boarding
{
    private const DISCOUNTED_STAYS = [7, 10, 14, 21, 28];

    private $records;

    public function __construct(Records $records)
    {
        $this->records = $records;
    }

    public function medicationRound(): array
    {
        return array_column($this->records->pets(), 'medication', 'name');
    }

    public function chips(): array
    {
        return array_column($this->records->pets(), 'name', 'microchip');
    }

    public function confirm(array $query): array
    {
        $requests = $this->records->requests();
        usort($requests, static function (array $a, array $b): int {
            return $b['nights'] <=> $a['nights'];
        });
        return array_slice($requests, 0, (int) $query['pens']);
    }

    public function tariffs(array $query): array
    {
        $requests = $this->records->requests();
        usort($requests, static function (array $a, array $b): int {
            return [$a['price_cents'], $a['id']] <=> [$b['price_cents'], $b['id']];
        });
        return array_slice($requests, 20 * (int) $query['page'], 20);
    }

    public function takings(): array
    {
        $byMonth = [];
        foreach ($this->records->requests() as $request) {
            $month = substr($request['received_at'], 0, 7);
            $byMonth[$month] = (int) $request['price_cents'];
        }
        return ['months' => $byMonth, 'total' => array_sum($byMonth)];
    }

    public function breeds(): array
    {
        $pets = $this->records->pets();
        usort($pets, static function (array $a, array $b): int {
            return strcmp($a['microchip'], $b['microchip']);
        });
        $sections = [];
        $previous = null;
        foreach ($pets as $pet) {
            if ($pet['breed'] !== $previous) {
                $sections[] = ['breed' => $pet['breed'], 'count' => 0];
                $previous = $pet['breed'];
            }
            $sections[count($sections) - 1]['count']++;
        }
        return $sections;
    }

    public function initials(): array
    {
        $names = array_column($this->records->pets(), 'name');
        sort($names, SORT_STRING);
        $letters = [];
        $previous = null;
        foreach ($names as $name) {
            if ($name[0] !== $previous) {
                $letters[] = $name[0];
                $previous = $name[0];
            }
        }
        return $letters;
    }

    public function stayDiscount(array $query): array
    {
        $nights = (int) $query['nights'];
        $left = 1;
        $right = count(self::DISCOUNTED_STAYS) - 1;
        while ($left <= $right) {
            $pivot = intdiv($left + $right, 2);
            if (self::DISCOUNTED_STAYS[$pivot] === $nights) {
                return ['percent' => 5 + $pivot];
            }
            if (self::DISCOUNTED_STAYS[$pivot] < $nights) {
                $left = $pivot + 1;
            } else {
                $right = $pivot - 1;
            }
        }
        return ['percent' => 0];
    }
}
