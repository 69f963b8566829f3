<?php

namespace App\Service;

final class Tariff
{
    private const BREAKS = [45, 100, 300, 500, 1000];

    private array $lru = [];

    public function weightBreak(int $kg): ?int
    {
        $from = 0;
        $to = count(self::BREAKS) - 1;
        while ($from < $to) {
            $at = intdiv($from + $to, 2);
            if (self::BREAKS[$at] === $kg) {
                return $at;
            } elseif (self::BREAKS[$at] < $kg) {
                $from = $at + 1;
            } else {
                $to = $at - 1;
            }
        }

        return null;
    }

    public function cached(string $key, callable $load): mixed
    {
        $value = $this->lru[$key] ?? $load();
        unset($this->lru[$key]);
        $this->lru[$key] = $value;
        if (count($this->lru) > 100) {
            unset($this->lru[array_key_first($this->lru)]);
        }

        return $value;
    }
}
