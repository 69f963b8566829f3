using Microsoft.EntityFrameworkCore;
using Waterworks.Data;
using Waterworks.Endpoints;

var builder = WebApplication.CreateBuilder(args);
builder.Services.AddDbContext<WaterContext>(o => o.UseNpgsql(builder.Configuration.GetConnectionString("Water")));

var app = builder.Build();
app.MapRepairs();
app.MapMeters();
app.MapCustomers();
app.MapNetwork();
app.Run();
