<?php

namespace Kennels;

use PDO;

final class Records
{
    private $pdo;

    public function __construct(PDO $pdo)
    {
        $this->pdo = $pdo;
    }

    public function pets(): array
    {
        return $this->pdo->query('SELECT * FROM pets')->fetchAll(PDO::FETCH_ASSOC);
    }

    public function requests(): array
    {
        return $this->pdo->query('SELECT * FROM requests ORDER BY received_at, id')->fetchAll(PDO::FETCH_ASSOC);
    }
}
