<?php

namespace App\Http\Controllers;

use Illuminate\Http\Request;
use Illuminate\Routing\Controller;
use Illuminate\Support\Facades\DB;

class ShedController extends Controller
{
    public function near(Request $request)
    {
        $lat = (float) $request->lat;
        $lng = (float) $request->lng;
        $reach = 5 / 111.2;
        $across = $reach * cos(deg2rad($lat));

        return DB::table('sheds')->get()->filter(function ($shed) use ($lat, $lng, $reach, $across) {
            $gap = abs(fmod($shed->lng - $lng + 540, 360) - 180);

            return abs($shed->lat - $lat) <= $reach && $gap <= $across;
        })->values();
    }

    public function area(Request $request)
    {
        return DB::select(
            'select id from sheds where ST_DistanceSphere(ST_MakePoint(lng, lat), ST_MakePoint(?, ?)) < 20000',
            [$request->lng, $request->lat]
        );
    }

    public function store(Request $request)
    {
        $data = $request->validate(['lat' => 'required|numeric', 'lng' => 'required|numeric']);
        $data['wkt'] = sprintf('SRID=4326;POINT(%F %F)', $data['lat'], $data['lng']);
        $id = DB::table('sheds')->insertGetId($data);

        return ['id' => $id];
    }
}
