module chargers

go 1.22

require (
	github.com/gin-gonic/gin v1.10.0
	github.com/golang/geo v0.0.0-20230421003525-6adc56603217
	github.com/jmoiron/sqlx v1.4.0
	github.com/lib/pq v1.10.9
)
