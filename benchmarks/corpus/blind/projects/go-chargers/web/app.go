package web

import (
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"chargers/repo"
)

type App struct {
	Repo    repo.Repo
	Ledgers []string
}

func (a *App) Mount(r *gin.Engine) {
	r.GET("/stations", a.listStations)
	r.GET("/codes", a.listCodes)
	r.GET("/operators", a.operators)
	r.GET("/ratings", a.ratings)
	r.GET("/viewport", a.viewport)
	r.GET("/band", a.band)
	r.GET("/rescue", a.rescue)
	r.GET("/reach", a.reach)
	r.GET("/cell", a.cell)
	r.GET("/stations/:id/next", a.nextDriver)
	r.GET("/stations/:id/queue", a.queue)
	r.GET("/stations/:id/plans", a.plans)
	r.GET("/stations/:id/bills", a.bills)
	r.GET("/stations/:id/heaviest", a.heaviest)
	r.POST("/stations/:id/overnight", a.overnight)
	r.POST("/stations/:id/valet", a.valet)
	r.POST("/bonus", a.bonus)
	r.GET("/drivers/:driver/ledger", a.ledger)
	r.GET("/drivers/:driver/offpeak", a.offPeak)
}

func failed(c *gin.Context, err error) bool {
	if err != nil {
		c.AbortWithError(http.StatusInternalServerError, err)
	}
	return err != nil
}

func float(c *gin.Context, name string) float64 {
	value, _ := strconv.ParseFloat(c.Query(name), 64)
	return value
}
