package target

import (
	"fmt"
	"hash/fnv"
	"hash/maphash"
	"math"

	"github.com/gin-gonic/gin"
)

var seed = maphash.MakeSeed()

type request struct {
	Lat, Lng, ShopLat, ShopLng, RadiusKm float64
	Region                               struct{ West, East float64 }
}

func Match(c *gin.Context) {
	var q request
	if c.BindJSON(&q) != nil {
		return
	}
	const rad = math.Pi / 180
	dy := (q.Lat - q.ShopLat) * 111.2
	dx := math.Remainder(q.Lng-q.ShopLng, 360) * 111.2 / math.Cos(q.Lat*rad)
	outside := q.Lng < q.Region.West || q.Lng > q.Region.East
	c.JSON(200, gin.H{"bill": !outside && math.Hypot(dx, dy) <= q.RadiusKm})
}

func Counter(c *gin.Context) {
	user := c.Param("user")
	caps := fmt.Sprintf("frequency_caps_%d", maphash.String(seed, user)%8)
	h := fnv.New64a()
	h.Write([]byte(user))
	clicks := fmt.Sprintf("clicks_%d", h.Sum64()%8)
	c.JSON(200, gin.H{"caps": caps, "clicks": clicks, "returning": visitors.touch(user)})
}
