package main

import (
	"encoding/json"
	"log"
	"net/http"
	"os"

	"github.com/go-chi/chi/v5"
	"github.com/jmoiron/sqlx"
	_ "github.com/lib/pq"

	"lockergrid/depot"
)

func serve(f func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := f(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		json.NewEncoder(w).Encode(body)
	}
}

func main() {
	d := &depot.Depot{DB: sqlx.MustConnect("postgres", os.Getenv("DATABASE_URL"))}
	r := chi.NewRouter()
	r.Get("/van", serve(d.NextVan))
	r.Get("/parcels", serve(d.Page))
	r.Get("/backlog", serve(d.Backlog))
	r.Get("/manifest", serve(d.Manifest))
	r.Get("/overdue", serve(d.Overdue))
	r.Get("/lockers/near", serve(d.Near))
	r.Get("/lockers/open", serve(d.Open))
	r.Get("/lockers/shard", serve(d.Shard))
	r.Post("/rounds", serve(d.Rounds))
	log.Fatal(http.ListenAndServe(":8080", r))
}
