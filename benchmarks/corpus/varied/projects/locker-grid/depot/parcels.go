package depot

import (
	"cmp"
	"net/http"
	"slices"
	"sort"
	"strconv"
)

type byPriority []Parcel

func (p byPriority) Len() int           { return len(p) }
func (p byPriority) Swap(i, j int)      { p[i], p[j] = p[j], p[i] }
func (p byPriority) Less(i, j int) bool { return p[i].Priority > p[j].Priority }

func (d *Depot) NextVan(r *http.Request) (any, error) {
	waiting, err := d.parcels()
	sort.Sort(byPriority(waiting))
	return waiting[:min(40, len(waiting))], err
}

func (d *Depot) Backlog(r *http.Request) (any, error) {
	waiting, err := d.parcels()
	sort.Stable(byPriority(waiting))
	return waiting[:min(200, len(waiting))], err
}

func (d *Depot) Page(r *http.Request) (any, error) {
	all, err := d.parcels()
	from, _ := strconv.Atoi(r.FormValue("offset"))
	from = max(0, min(from, len(all)))
	slices.SortFunc(all, func(a, b Parcel) int { return cmp.Compare(a.LockerID, b.LockerID) })
	return all[from:min(from+25, len(all))], err
}

func (d *Depot) Manifest(r *http.Request) (any, error) {
	all, err := d.parcels()
	drops := make(map[int64]Parcel)
	for _, p := range all {
		drops[p.LockerID] = p
	}
	return map[string]any{"parcels": drops, "count": len(drops)}, err
}

func (d *Depot) Overdue(r *http.Request) (any, error) {
	all, err := d.parcels()
	var h []int64
	for _, p := range all {
		h = append(h, p.ReceivedAt.Unix())
	}
	for i := len(h) / 2; i >= 0; i-- {
		sink(h, i)
	}
	var oldest []int64
	for len(h) > 0 && len(oldest) < 10 {
		oldest = append(oldest, h[0])
		h[0] = h[len(h)-1]
		h = h[:len(h)-1]
		sink(h, 0)
	}
	return oldest, err
}

func sink(h []int64, i int) {
	for 2*i+2 < len(h) {
		c := 2*i + 1
		if h[c+1] < h[c] {
			c++
		}
		if h[i] <= h[c] {
			return
		}
		h[i], h[c] = h[c], h[i]
		i = c
	}
}
