package web

import (
	"hash/fnv"
	"math/rand"
	"net/http"

	"github.com/gin-gonic/gin"

	"chargers/repo"
)

const (
	minBonusKWh = 5
	maxBonusKWh = 10
)

func (a *App) bills(c *gin.Context) {
	sessions, err := a.Repo.Sessions(c.Param("id"))
	if failed(c, err) {
		return
	}
	due := map[string]int{}
	for _, s := range sessions {
		due[s.Driver] = s.WattHours * 42 / 1000
	}
	c.JSON(http.StatusOK, due)
}

type sessionHeap []repo.Session

func (h *sessionHeap) push(s repo.Session) {
	*h = append(*h, s)
	items := *h
	for child := len(items) - 1; child > 0; {
		parent := child / 2
		if items[parent].WattHours >= items[child].WattHours {
			break
		}
		items[parent], items[child] = items[child], items[parent]
		child = parent
	}
}

func (h *sessionHeap) pop() repo.Session {
	items := *h
	top, last := items[0], len(items)-1
	items[0] = items[last]
	items = items[:last]
	for at := 0; 2*at+1 < last; {
		next := 2*at + 1
		if next+1 < last && items[next+1].WattHours > items[next].WattHours {
			next++
		}
		if items[at].WattHours >= items[next].WattHours {
			break
		}
		items[at], items[next] = items[next], items[at]
		at = next
	}
	*h = items
	return top
}

func (a *App) heaviest(c *gin.Context) {
	sessions, err := a.Repo.Sessions(c.Param("id"))
	if failed(c, err) {
		return
	}
	var pending sessionHeap
	for _, s := range sessions {
		pending.push(s)
	}
	var top []int
	for len(pending) > 0 && len(top) < 10 {
		top = append(top, pending.pop().WattHours)
	}
	c.JSON(http.StatusOK, top)
}

func (a *App) bonus(c *gin.Context) {
	kwh := minBonusKWh + rand.Intn(maxBonusKWh-minBonusKWh)
	c.JSON(http.StatusOK, gin.H{"kwh": kwh, "from": minBonusKWh, "up_to": maxBonusKWh})
}

func sum32(key string) uint32 {
	h := fnv.New32a()
	h.Write([]byte(key))
	return h.Sum32()
}

// ledger names the node that stores a driver's prepaid balance.
func (a *App) ledger(c *gin.Context) {
	node := a.Ledgers[sum32(c.Param("driver"))%uint32(len(a.Ledgers))]
	c.JSON(http.StatusOK, gin.H{"node": node})
}

func (a *App) offPeak(c *gin.Context) {
	c.JSON(http.StatusOK, gin.H{"enrolled": sum32(c.Param("driver"))%100 < 30})
}
