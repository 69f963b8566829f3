package depot

import (
	"hash/crc32"
	"math/rand"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
)

func (l Locker) point() orb.Point {
	return orb.Point{l.Lon, l.Lat}
}

func (d *Depot) Near(r *http.Request) (any, error) {
	lat, _ := strconv.ParseFloat(r.FormValue("lat"), 64)
	lon, _ := strconv.ParseFloat(r.FormValue("lon"), 64)
	here := orb.Point{lat, lon}
	all, err := d.lockers()
	return slices.DeleteFunc(all, func(l Locker) bool { return geo.Distance(here, l.point()) > 1500 }), err
}

func (d *Depot) Open(r *http.Request) (any, error) {
	closed := strings.Split(os.Getenv("CLOSED_LOCKERS"), ",")
	slices.Sort(closed)
	closed = append(closed, r.URL.Query()["skip"]...)
	all, err := d.lockers()
	return slices.DeleteFunc(all, func(l Locker) bool {
		_, found := slices.BinarySearch(closed, l.Code)
		return found
	}), err
}

func (d *Depot) Shard(r *http.Request) (any, error) {
	var hosts []string
	if err := d.DB.Select(&hosts, `SELECT client_hostname FROM pg_stat_replication ORDER BY 1`); err != nil || len(hosts) == 0 {
		return nil, err
	}
	sum := crc32.ChecksumIEEE([]byte(r.FormValue("code")))
	return map[string]string{"sessionHost": hosts[sum%uint32(len(hosts))]}, nil
}

func (d *Depot) Rounds(r *http.Request) (any, error) {
	morning, err := d.lockers()
	evening := slices.Clone(morning)
	for i := len(morning) - 1; i > 0; i-- {
		j := rand.Intn(i)
		morning[i], morning[j] = morning[j], morning[i]
	}
	for i := range evening {
		j := rand.Intn(i + 1)
		evening[i], evening[j] = evening[j], evening[i]
	}
	return [][]Locker{morning, evening}, err
}
