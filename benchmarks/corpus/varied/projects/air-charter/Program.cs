using AirCharter;
using Microsoft.EntityFrameworkCore;

var builder = WebApplication.CreateBuilder(args);
builder.Services.AddDbContext<CharterDb>(o => o.UseNpgsql(builder.Configuration.GetConnectionString("Main")));
builder.Services.AddScoped<GateDesk>();
var app = builder.Build();

app.MapGet("/flights/{id}/clear", (int id, int seats, GateDesk g) => g.Clear(id, seats));
app.MapGet("/flights/{id}/board", (int id, GateDesk g) => g.Board(id));
app.MapGet("/flights/{id}/seats", (int id, GateDesk g) => g.Seats(id));
app.MapPost("/flights/{id}/screening", (int id, GateDesk g) => g.Screening(id));
app.MapGet("/standby", (GateDesk g) => g.ByFlight());
app.MapGet("/standby/today", (GateDesk g) => g.Today());
app.MapGet("/fare", (string email) => new { Discount = Fares.Discount(email), Lounge = Fares.Lounge(email) });
app.MapPost("/voucher", () => new { Percent = Fares.Voucher(), Miles = Fares.BonusMiles() });
app.MapGet("/leg/{from}/{to}", (string from, string to, double done, CharterDb db) =>
{
    var a = db.Airfields.Single(x => x.Icao == from);
    var b = db.Airfields.Single(x => x.Icao == to);
    return new { At = Legs.Progress(a, b, done), Line = Legs.Line(a, b), Eastbound = Legs.Eastbound(a, b) };
});
app.Run();
