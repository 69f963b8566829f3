<?php

use Illuminate\Support\Facades\Route;

Route::get('holds/{tool}/next', 'HoldController@next');
Route::get('holds/{tool}', 'HoldController@queue');
Route::get('deposits', 'HoldController@deposits');
Route::post('draws', 'HoldController@draws');
Route::get('sheds', 'ShedController@near');
Route::get('sheds/area', 'ShedController@area');
Route::post('sheds', 'ShedController@store');
