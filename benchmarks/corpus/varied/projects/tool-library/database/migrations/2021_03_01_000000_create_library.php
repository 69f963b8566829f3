<?php

use Illuminate\Database\Migrations\Migration;
use Illuminate\Database\Schema\Blueprint;
use Illuminate\Support\Facades\Schema;

class CreateLibrary extends Migration
{
    public function up()
    {
        Schema::create('holds', function (Blueprint $table) {
            $table->id();
            $table->unsignedBigInteger('tool_id');
            $table->unsignedBigInteger('member_id');
            $table->unsignedTinyInteger('band');
            $table->integer('deposit');
            $table->timestamps();
            $table->unique(['tool_id', 'member_id']);
        });
        Schema::create('sheds', function (Blueprint $table) {
            $table->id();
            $table->double('lat');
            $table->double('lng');
            $table->text('wkt');
        });
    }
}
