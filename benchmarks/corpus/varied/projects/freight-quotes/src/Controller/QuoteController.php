<?php

namespace App\Controller;

use App\Service\Tariff;
use Doctrine\DBAL\Connection;
use Symfony\Component\HttpFoundation\JsonResponse;
use Symfony\Component\Routing\Attribute\Route;

final class QuoteController
{
    public function __construct(private Connection $db, private Tariff $tariff)
    {
    }

    #[Route('/lanes/{lane}')]
    public function lane(string $lane): JsonResponse
    {
        $rates = $this->db->fetchAllAssociative('SELECT * FROM rates WHERE lane = ? ORDER BY id', [$lane]);
        $offers = [];
        foreach ($rates as $rate) {
            $offers[$rate['price']] = $rate['carrier'];
        }
        ksort($offers);
        $prices = array_column($rates, 'price', 'carrier');
        usort($rates, static fn (array $a, array $b) => $a['price'] <=> $b['price']);

        return new JsonResponse(['offers' => $offers, 'prices' => $prices, 'best' => $rates[0] ?? null]);
    }

    #[Route('/tender', methods: ['POST'])]
    public function tender(): JsonResponse
    {
        $carriers = $this->db->fetchFirstColumn('SELECT DISTINCT carrier FROM rates');
        $audited = $carriers[random_int(1, count($carriers))];
        $surveyed = $carriers[array_rand($carriers)];
        usort($carriers, static fn () => random_int(-1, 1));

        return new JsonResponse(['order' => $carriers, 'audited' => $audited, 'surveyed' => $surveyed]);
    }

    #[Route('/shippers/{account}/plan')]
    public function plan(string $account): JsonResponse
    {
        $plans = $this->db->fetchFirstColumn('SELECT DISTINCT carrier FROM rates ORDER BY carrier');
        $regular = $plans[crc32($account) % count($plans)];
        $invoiceDay = hexdec(substr(sha1($account), 0, 7)) % 28 + 1;

        return new JsonResponse(['regularCarrier' => $regular, 'invoiceDay' => $invoiceDay]);
    }

    #[Route('/quote/{origin}/{kg}')]
    public function quote(string $origin, int $kg): JsonResponse
    {
        return new JsonResponse([
            'break' => $this->tariff->weightBreak($kg),
            'legs' => $this->db->fetchAllAssociative('SELECT * FROM port_pairs JOIN leg_labels USING (origin, destination) WHERE origin = ?', [$origin]),
            'feeders' => $this->db->fetchAllAssociative('SELECT * FROM feeder_pairs WHERE origin = ?', [$origin]),
            'ports' => $this->tariff->cached('ports', fn () => $this->db->fetchAllAssociative('SELECT * FROM port_list')),
            'pins' => $this->db->fetchAllAssociative('SELECT * FROM port_pins'),
        ]);
    }
}
