<?php

namespace App;

use Illuminate\Database\Eloquent\Model;

class Hold extends Model
{
    protected $guarded = [];
}
