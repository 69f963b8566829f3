package web

import (
	"cmp"
	"math/rand"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"chargers/repo"
)

func byPlan(x, y repo.Waiter) int { return cmp.Compare(y.Plan, x.Plan) }

func (a *App) queue(c *gin.Context) {
	waiters, err := a.Repo.Queue(c.Param("id"))
	if failed(c, err) {
		return
	}
	slices.SortStableFunc(waiters, byPlan)
	c.JSON(http.StatusOK, waiters)
}

func (a *App) nextDriver(c *gin.Context) {
	waiters, err := a.Repo.Queue(c.Param("id"))
	if failed(c, err) || len(waiters) == 0 {
		return
	}
	slices.SortFunc(waiters, byPlan)
	c.JSON(http.StatusOK, waiters[0])
}

func (a *App) plans(c *gin.Context) {
	waiters, err := a.Repo.Queue(c.Param("id"))
	if failed(c, err) {
		return
	}
	plans := make(map[string]int, len(waiters))
	for _, w := range waiters {
		plans[w.Driver] = w.Plan
	}
	c.JSON(http.StatusOK, plans)
}

func (a *App) overnight(c *gin.Context) {
	waiters, err := a.Repo.Queue(c.Param("id"))
	if failed(c, err) {
		return
	}
	for i := len(waiters) - 1; i > 0; i-- {
		j := rand.Intn(i)
		waiters[i], waiters[j] = waiters[j], waiters[i]
	}
	c.JSON(http.StatusOK, waiters)
}

func (a *App) valet(c *gin.Context) {
	waiters, err := a.Repo.Queue(c.Param("id"))
	if failed(c, err) {
		return
	}
	for i := range waiters {
		j := rand.Intn(i + 1)
		waiters[i], waiters[j] = waiters[j], waiters[i]
	}
	c.JSON(http.StatusOK, waiters)
}
