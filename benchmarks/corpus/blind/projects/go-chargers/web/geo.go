package web

import (
	"math"
	"net/http"

	"github.com/gin-gonic/gin"
	"github.com/golang/geo/s2"

	"chargers/repo"
)

const earthKm = 6371.0

func (a *App) viewport(c *gin.Context) {
	stations, err := a.Repo.Stations()
	if failed(c, err) {
		return
	}
	west, east := float(c, "west"), float(c, "east")
	south, north := float(c, "south"), float(c, "north")
	var shown []repo.Station
	for _, s := range stations {
		if s.Lng < west || s.Lng > east || s.Lat < south || s.Lat > north {
			continue
		}
		shown = append(shown, s)
	}
	c.JSON(http.StatusOK, shown)
}

func (a *App) band(c *gin.Context) {
	west, east, lng := float(c, "west"), float(c, "east"), float(c, "lng")
	inside := lng >= west && lng <= east
	if west > east {
		inside = lng >= west || lng <= east
	}
	c.JSON(http.StatusOK, gin.H{"roaming": inside})
}

func (a *App) rescue(c *gin.Context) {
	carLat, carLng := float(c, "lat"), float(c, "lng")
	vanLat, vanLng := float(c, "van_lat"), float(c, "van_lng")
	northing := (carLat - vanLat) * math.Pi / 180
	easting := math.Remainder(carLng-vanLng, 360) * math.Pi / 180 * math.Cos((carLat+vanLat)/2)
	km := earthKm * math.Hypot(northing, easting)
	c.JSON(http.StatusOK, gin.H{"cents": 3000 + int(km*120)})
}

func (a *App) reach(c *gin.Context) {
	car := s2.LatLngFromDegrees(float(c, "lat"), float(c, "lng"))
	goal := s2.LatLngFromDegrees(float(c, "to_lat"), float(c, "to_lng"))
	km := car.Distance(goal).Radians() * earthKm
	c.JSON(http.StatusOK, gin.H{"reachable": km <= float(c, "range_km")})
}

func (a *App) cell(c *gin.Context) {
	stations, err := a.Repo.Stations()
	if failed(c, err) {
		return
	}
	perCell := map[string]int{}
	for _, s := range stations {
		id := s2.CellIDFromLatLng(s2.LatLngFromDegrees(s.Lng, s.Lat))
		perCell[id.Parent(10).ToToken()]++
	}
	c.JSON(http.StatusOK, perCell)
}
