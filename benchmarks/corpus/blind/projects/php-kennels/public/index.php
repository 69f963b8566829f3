<?php

use Kennels\Boarding;
use Kennels\Perks;
use Kennels\Records;
use Kennels\Taxi;
use Slim\Factory\AppFactory;

require __DIR__ . '/../vendor/autoload.php';

$records = new Records(new PDO(getenv('DATABASE_DSN')));
$boarding = new Boarding($records);
$perks = new Perks($records);
$taxi = new Taxi();

$json = function (callable $action) {
    return function ($request, $response) use ($action) {
        $response->getBody()->write(json_encode($action($request->getQueryParams())));
        return $response->withHeader('Content-Type', 'application/json');
    };
};

$app = AppFactory::create();
$app->get('/boarding/medication', $json([$boarding, 'medicationRound']));
$app->get('/boarding/chips', $json([$boarding, 'chips']));
$app->get('/boarding/confirm', $json([$boarding, 'confirm']));
$app->get('/boarding/tariffs', $json([$boarding, 'tariffs']));
$app->get('/boarding/takings', $json([$boarding, 'takings']));
$app->get('/boarding/breeds', $json([$boarding, 'breeds']));
$app->get('/boarding/initials', $json([$boarding, 'initials']));
$app->get('/boarding/stay-discount', $json([$boarding, 'stayDiscount']));
$app->post('/perks/suites', $json([$perks, 'suites']));
$app->post('/perks/calendar', $json([$perks, 'calendar']));
$app->post('/perks/groom', $json([$perks, 'groom']));
$app->post('/perks/treat', $json([$perks, 'treat']));
$app->get('/perks/daycare-price', $json([$perks, 'daycarePrice']));
$app->get('/perks/webcam', $json([$perks, 'webcam']));
$app->get('/taxi/covered', $json([$taxi, 'covered']));
$app->get('/taxi/fare', $json([$taxi, 'fare']));
$app->get('/taxi/vet', $json([$taxi, 'vet']));
$app->run();
