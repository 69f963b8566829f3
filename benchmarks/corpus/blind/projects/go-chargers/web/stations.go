package web

import (
	"net/http"
	"slices"
	"sort"

	"github.com/gin-gonic/gin"
)

func (a *App) listStations(c *gin.Context) {
	stations, err := a.Repo.Stations()
	if failed(c, err) {
		return
	}
	sort.Slice(stations, func(i, j int) bool { return stations[i].Kilowatts > stations[j].Kilowatts })
	from := min(max(int(float(c, "offset")), 0), len(stations))
	c.JSON(http.StatusOK, stations[from:min(from+25, len(stations))])
}

func (a *App) listCodes(c *gin.Context) {
	stations, err := a.Repo.Stations()
	if failed(c, err) {
		return
	}
	sort.Slice(stations, func(i, j int) bool { return stations[i].EvseCode < stations[j].EvseCode })
	from := min(max(int(float(c, "offset")), 0), len(stations))
	c.JSON(http.StatusOK, stations[from:min(from+25, len(stations))])
}

func (a *App) ratings(c *gin.Context) {
	stations, err := a.Repo.Stations()
	if failed(c, err) {
		return
	}
	var ratings []int
	for _, s := range stations {
		ratings = append(ratings, s.Kilowatts)
	}
	slices.Sort(ratings)
	c.JSON(http.StatusOK, slices.Compact(ratings))
}

func (a *App) operators(c *gin.Context) {
	stations, err := a.Repo.Stations()
	if failed(c, err) {
		return
	}
	var names []string
	for _, s := range stations {
		names = append(names, s.Operator)
	}
	names = slices.Compact(names)
	slices.Sort(names)
	c.JSON(http.StatusOK, gin.H{"operators": names, "count": len(names)})
}
