package main

import (
	"adexchange/internal/auction"
	"adexchange/internal/target"

	"github.com/gin-gonic/gin"
)

func main() {
	r := gin.Default()
	r.POST("/auction", auction.Run)
	r.POST("/report", auction.Report)
	r.POST("/rotation", auction.Rotate)
	r.POST("/match", target.Match)
	r.GET("/counter/:user", target.Counter)
	r.Run()
}
