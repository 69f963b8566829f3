package auction

import (
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/gin-gonic/gin"
)

type Bid struct {
	Buyer    string
	Cents    int
	Weight   int
	Received int64
}

func Run(c *gin.Context) {
	var bids []Bid
	if c.BindJSON(&bids) != nil || len(bids) == 0 {
		return
	}
	sort.SliceStable(bids, func(i, j int) bool { return bids[i].Received < bids[j].Received })
	rank(bids)
	c.JSON(200, gin.H{"winner": bids[0]})
}

func rank(bids []Bid) {
	sort.Slice(bids, func(i, j int) bool { return bids[j].Cents < bids[i].Cents })
}

func Report(c *gin.Context) {
	var bids []Bid
	if c.BindJSON(&bids) != nil {
		return
	}
	spend := map[string]int{}
	var seen []string
	for _, b := range bids {
		spend[b.Buyer] += b.Cents
		seen = append(seen, b.Buyer)
	}
	var all, top []string
	for buyer := range spend {
		all = append(all, buyer)
		top = append(top, buyer)
	}
	slices.SortFunc(top, func(a, b string) int { return spend[b] - spend[a] })
	sort.Slice(all, func(i, j int) bool {
		if x, y := spend[all[i]], spend[all[j]]; x != y {
			return x < y
		}
		return all[i] < all[j]
	})
	distinct := len(slices.Compact(seen))
	c.JSON(200, gin.H{"top": top[:min(10, len(top))], "bottom": all[:min(10, len(all))], "buyers": distinct})
}

func Rotate(c *gin.Context) {
	var ads []Bid
	if c.BindJSON(&ads) != nil || len(ads) == 0 {
		return
	}
	var upTo []int
	total := 0
	for _, a := range ads {
		total += max(1, a.Weight)
		upTo = append(upTo, total)
	}
	header := ads[sort.SearchInts(upTo, rand.IntN(total))]
	footer := ads[sort.SearchInts(upTo, 1+rand.IntN(total))]
	sort.SliceStable(ads, func(_, _ int) bool { return rand.IntN(2) == 0 })
	c.JSON(200, gin.H{"header": header, "footer": footer, "carousel": ads})
}
