package main

import (
	"log"
	"os"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/jmoiron/sqlx"
	_ "github.com/lib/pq"

	"chargers/repo"
	"chargers/web"
)

func main() {
	db := sqlx.MustConnect("postgres", os.Getenv("DATABASE_URL"))
	app := &web.App{Repo: repo.Repo{DB: db}, Ledgers: strings.Split(os.Getenv("LEDGER_NODES"), ",")}
	router := gin.Default()
	app.Mount(router)
	log.Fatal(router.Run())
}
