package depot

import (
	"time"

	"github.com/jmoiron/sqlx"
)

type Depot struct{ DB *sqlx.DB }

type Locker struct {
	ID       int64
	Code     string
	Lat, Lon float64
}

type Parcel struct {
	ID         int64
	LockerID   int64 `db:"locker_id"`
	Priority   int
	ReceivedAt time.Time `db:"received_at"`
}

func (d *Depot) parcels() (out []Parcel, err error) {
	err = d.DB.Select(&out, `SELECT * FROM parcels ORDER BY received_at, id`)
	return
}

func (d *Depot) lockers() (out []Locker, err error) {
	err = d.DB.Select(&out, `SELECT * FROM lockers ORDER BY id`)
	return
}
