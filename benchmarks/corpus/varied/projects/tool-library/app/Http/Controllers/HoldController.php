<?php

namespace App\Http\Controllers;

use App\Hold;
use Illuminate\Routing\Controller;

class HoldController extends Controller
{
    public function next($tool)
    {
        $holds = Hold::where('tool_id', $tool)->oldest()->get()->all();
        usort($holds, fn ($a, $b) => $b->band <=> $a->band);

        return $holds[0] ?? null;
    }

    public function queue($tool)
    {
        $holds = Hold::where('tool_id', $tool)->get()->all();
        usort($holds, fn ($a, $b) => [$b->band, $a->id] <=> [$a->band, $b->id]);
        $deposits = Hold::where('tool_id', $tool)->pluck('deposit', 'member_id');

        return ['queue' => array_slice($holds, 0, 20), 'deposits' => $deposits];
    }

    public function deposits()
    {
        $owed = Hold::pluck('deposit', 'member_id');

        return ['members' => $owed, 'total' => $owed->sum()];
    }

    public function draws()
    {
        $members = Hold::distinct()->pluck('member_id')->all();
        $last = count($members) - 1;
        $hamper = $members[(int) round(lcg_value() * $last)];
        $steward = $members[random_int(0, $last)];

        for ($i = 0; $i <= $last; $i++) {
            $k = mt_rand(0, $last);
            [$members[$i], $members[$k]] = [$members[$k], $members[$i]];
        }

        return ['hamper' => $hamper, 'steward' => $steward, 'workshop' => array_slice($members, 0, 8)];
    }
}
