mod catalog;
mod maps;
mod model;
mod volunteers;

use actix_web::{web, App, HttpServer};

#[actix_web::main]
async fn main() -> std::io::Result<()> {
    let url = std::env::var("DATABASE_URL").expect("DATABASE_URL");
    let pool = sqlx::PgPool::connect(&url).await.expect("database");
    HttpServer::new(move || {
        App::new()
            .app_data(web::Data::new(pool.clone()))
            .configure(catalog::routes)
            .configure(maps::routes)
            .configure(volunteers::routes)
    })
    .bind(std::env::var("LISTEN").expect("LISTEN"))?
    .run()
    .await
}
