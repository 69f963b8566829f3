package repo

import "github.com/jmoiron/sqlx"

type Station struct {
	ID        int64   `db:"id"`
	EvseCode  string  `db:"evse_code"`
	Operator  string  `db:"operator"`
	Kilowatts int     `db:"kilowatts"`
	Lat       float64 `db:"lat"`
	Lng       float64 `db:"lng"`
}

type Waiter struct {
	ID     int64  `db:"id"`
	Driver string `db:"driver"`
	Plan   int    `db:"plan"`
}

type Session struct {
	ID        int64  `db:"id"`
	Driver    string `db:"driver"`
	WattHours int    `db:"watt_hours"`
}

type Repo struct{ DB *sqlx.DB }

func (r Repo) Stations() (rows []Station, err error) {
	err = r.DB.Select(&rows, `SELECT * FROM stations ORDER BY id`)
	return
}

func (r Repo) Queue(station string) (rows []Waiter, err error) {
	err = r.DB.Select(&rows, `SELECT id, driver, plan FROM waiters WHERE station_id = $1 ORDER BY joined_at, id`, station)
	return
}

func (r Repo) Sessions(station string) (rows []Session, err error) {
	err = r.DB.Select(&rows, `SELECT id, driver, watt_hours FROM sessions WHERE station_id = $1`, station)
	return
}
